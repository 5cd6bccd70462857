// When a field goes from under someone who is typing, the rest of their answer presses nothing.

import { around } from "../dom.js";
import { beforeUpdates } from "./changes.js";
import { ignore } from "./ignore.js";

/** Someone who looks at the keys may hunt this long for the next. */
const LONGEST_GAP_MS = 4000;

/** @type {Element | null} */
let field = null;
let lastAt = 0;
let hasSent = false;

export function guardTyping() {
  beforeUpdates(() => {
    if (document.activeElement?.matches("input[data-draft]") && !hasSent) {
      field = document.activeElement;
      lastAt = performance.now();
    }
  });
  document.addEventListener("focusin", () => (hasSent = false));
  window.addEventListener("pointerdown", () => (field = null), { capture: true });
  window.addEventListener("keydown", judge, { capture: true });
}

/** @param {KeyboardEvent} event */
function judge(event) {
  const { key, timeStamp, ctrlKey, metaKey } = event;
  if (around(event, "input, textarea")) {
    hasSent = key === "Enter";
    field = null;
  } else if (timeStamp - lastAt > LONGEST_GAP_MS || /^(Arrow|Tab|Escape)/.test(key)) {
    field = null;
  } else if (field && (!field.isConnected || field.matches(":disabled")) && /^(.|Enter|Backspace)$/u.test(key)) {
    if (!ctrlKey && !metaKey) {
      ignore(event, "typedTooLate");
    }
    lastAt = timeStamp;
    field = key === "Enter" ? null : field;
  }
}
