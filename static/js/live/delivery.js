// Says what has become of a command, whenever the page does not show that at once.

import { byId } from "../dom.js";
import { hideToast, showToast } from "../toast.js";

const TOAST = "delivery";
const ARRIVED_MS = 3000;

const words = byId("outbox").dataset;

/** @param {"sending" | "stillTrying" | undefined} delay None once nothing is late. */
export function sayOnItsWay(delay) {
  if (delay) {
    showToast(TOAST, words[delay] ?? "");
  } else {
    hideToast(TOAST);
  }
}

/** @param {string} [message] */
export function sayArrived(message) {
  showToast(TOAST, message ?? words.arrived ?? "", ARRIVED_MS);
}
