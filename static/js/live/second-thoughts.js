// The sheet in which a hex is amended, and the notice of what an undo took back.

import { around, byId } from "../dom.js";
import { hideToast, showToast } from "../toast.js";
import { openDialog } from "./dialogs.js";
import { onUpdate } from "./fragment.js";

const TOAST = "taken-back";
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

export function sayWhatUndoTookBack() {
  // One that the page was loaded with is old news.
  let said = document.querySelector(".taken-back")?.id;
  onUpdate(() => {
    const notice = document.querySelector(".taken-back");
    if (!notice) {
      hideToast(TOAST);
    } else if (notice.id !== said) {
      showToast(TOAST, notice.textContent ?? "", TAKEN_BACK_MS);
    }
    said = notice?.id;
  });
}

function disableOwnersButton() {
  const choice = document.getElementById("amend-cell");
  const owner = choice instanceof HTMLSelectElement ? choice.selectedOptions[0]?.dataset.owner : undefined;
  for (const button of document.querySelectorAll("#amend button")) {
    button.toggleAttribute("disabled", button.getAttribute("data-owner") === owner);
  }
}
