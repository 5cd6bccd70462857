// Keeps the set-up form in the page's address, from which the server draws it again after Back or a
// reload: with its summaries, and with each tick on the same pack even if the list has changed.

import { byId } from "./dom.js";

const form = /** @type {HTMLFormElement} */ (byId("setup"));

for (const moment of ["change", "submit"]) {
  form.addEventListener(moment, () => {
    const fields = Array.from(new FormData(form), ([name, value]) => [name, String(value)]);
    history.replaceState(null, "", `${form.dataset.address}?${new URLSearchParams(fields)}`);
  });
}

// Safari empties the form of a page that it has kept in memory.
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
