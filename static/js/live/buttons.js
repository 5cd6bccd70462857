// When a press counts. htmx sends the command.

import { around } from "../dom.js";
import { onUpdate, step } from "./fragment.js";

/** Longer than the gap in a double tap. */
const SETTLE_MS = 400;

let settleTimer = 0;

/** A buzz counts from the moment the finger lands, not from when it lifts. */
export function pressOnTouch() {
  document.addEventListener("pointerdown", (event) => {
    const button = around(event, "[data-on-press]");
    if (button instanceof HTMLButtonElement) {
      button.click();
    }
  });
  document.addEventListener("click", (event) => {
    if (event.detail > 0 && around(event, "[data-on-press]")) {
      event.preventDefault();
    }
  });
}

/** htmx drops a press while another is on its way by the same element. Only a repeat should be. */
export function letOtherPressesThrough() {
  /** @type {Element | null} */
  let previous = null;
  document.addEventListener("click", (event) => {
    const button = around(event, "button");
    if (button && button !== previous) {
      const busy = document.querySelector("[data-seq]");
      busy?.replaceWith(busy.cloneNode());
      previous = button;
    }
  });
}

/** An update can arrive between two taps, and the second would then act on the next step. */
export function guardAfterEachStep() {
  document.addEventListener("click", (event) => {
    if (around(event, ".settling .guarded")) {
      event.preventDefault();
    }
  });
  let seen = step();
  onUpdate(() => {
    if (step() !== seen) {
      seen = step();
      document.body.classList.add("settling");
      clearTimeout(settleTimer);
      settleTimer = setTimeout(() => document.body.classList.remove("settling"), SETTLE_MS);
    }
  });
}
