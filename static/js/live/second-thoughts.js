// The sheet in which a hex is amended, and the notice of what an undo took back.

import { around, byId } from "../dom.js";
import { openDialog } from "./dialogs.js";
import { onUpdate } from "./fragment.js";

const TAKEN_BACK_MS = 4000;

export function offerOnlyRealChanges() {
  onUpdate(disableOwnersButton);
  document.addEventListener("change", (event) => {
    if (around(event, "#amend-cell")) {
      disableOwnersButton();
    }
  });
}

/** @param {string} cell */
export function offerAmendment(cell) {
  const choice = /** @type {HTMLSelectElement} */ (byId("amend-cell"));
  choice.value = cell;
  disableOwnersButton();
  openDialog(byId("amend"));
  choice.focus();
}

export function timeUndoNotices() {
  // One that the page was loaded with is old news.
  let shown = document.querySelector(".taken-back")?.id ?? "";
  let isOver = true;
  let timer = 0;
  const show = () => document.querySelector(".taken-back")?.toggleAttribute("hidden", isOver);
  onUpdate(() => {
    const latest = document.querySelector(".taken-back")?.id ?? "";
    if (latest !== shown) {
      shown = latest;
      isOver = false;
      clearTimeout(timer);
      timer = setTimeout(() => {
        isOver = true;
        show();
      }, TAKEN_BACK_MS);
    }
    show();
  });
}

function disableOwnersButton() {
  const choice = document.getElementById("amend-cell");
  const owner = choice instanceof HTMLSelectElement ? choice.selectedOptions[0]?.dataset.owner : undefined;
  for (const button of document.querySelectorAll("#amend button")) {
    button.toggleAttribute("disabled", button.getAttribute("data-owner") === owner);
  }
}
