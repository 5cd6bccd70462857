// A buzz counts from the moment the finger lands, not from when it lifts.

import { around } from "../dom.js";

export function pressOnTouch() {
  document.addEventListener("pointerdown", (event) => {
    const button = around(event, "[data-on-press]");
    if (button instanceof HTMLButtonElement) {
      button.click();
    }
  });
}
