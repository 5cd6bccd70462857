// Opens and closes the page's dialogs. Until this has loaded, their links open them as targets.

import { around, byId } from "../dom.js";

export function manageDialogs() {
  document.documentElement.toggleAttribute("data-plain-dialogs", !hasModalDialogs());
  document.addEventListener("click", (event) => {
    const opened = around(event, "[data-opens]")?.getAttribute("data-opens");
    if (around(event, "a[data-opens], a[data-dismisses]")) {
      event.preventDefault();
    }
    // After the click's own work, since moving the focus makes htmx forget which button was pressed.
    if (opened) {
      setTimeout(() => openDialog(byId(opened)));
    } else if (around(event, "[data-dismisses], [data-closes] button")) {
      setTimeout(closeDialogs);
    }
  });
  document.getElementById("pair-dialog")?.addEventListener("close", finishPairing);

  const target = document.querySelector("dialog:target");
  if (target instanceof HTMLElement) {
    history.replaceState(null, "", location.pathname);
    openDialog(target);
  }
}

/** @param {HTMLElement} dialog */
export function openDialog(dialog) {
  closeDialogs();
  if (hasModalDialogs()) {
    /** @type {HTMLDialogElement} */ (dialog).showModal();
  } else {
    dialog.setAttribute("open", "");
  }
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) {
    if (hasModalDialogs()) {
      /** @type {HTMLDialogElement} */ (dialog).close();
    } else {
      dialog.removeAttribute("open");
      dialog.dispatchEvent(new Event("close"));
    }
  }
}

/** A console that has been handed to a phone may be on the TV, so it does not go back to its answers. */
function finishPairing() {
  const onward = document.querySelector("#pairing [data-on-close]");
  if (onward instanceof HTMLAnchorElement) {
    location.assign(onward.href);
  } else {
    byId("pairing").textContent = "";
  }
}

/** Safari before 15.4 has none. */
function hasModalDialogs() {
  return "HTMLDialogElement" in window;
}
