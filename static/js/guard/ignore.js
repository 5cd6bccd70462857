// Stops an event before the page sees it, and says why.

import { byId } from "../dom.js";
import { showToast } from "../toast.js";

const SHOWN_MS = 2000;

/**
 * @param {Event} event
 * @param {"repeated" | "tooSoon" | "typedTooLate"} [reason] None for what nobody would call a press.
 */
export function ignore(event, reason) {
  event.preventDefault();
  event.stopImmediatePropagation();
  if (reason) {
    showToast("ignored", byId("guard").dataset[reason] ?? "", SHOWN_MS);
  }
}
