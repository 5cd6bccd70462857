// The pages about Hex. htmx queues a form's presses, but would send each as the button that was
// pressed last, so this remembers which was which.

import { around } from "../dom.js";
import { steerAmongHexes } from "../hexes.js";

/** @typedef {{ name: string, value: string }} Press */

/** @type {WeakMap<Event, Press>} */
const presses = new WeakMap();
/** @type {Press} */
let latest = { name: "", value: "" };

steerAmongHexes({ scrolls: true });

document.addEventListener("click", (event) => {
  const button = around(event, "button");
  if (button instanceof HTMLButtonElement) {
    latest = { name: button.name, value: button.value };
  }
});

document.addEventListener("submit", (event) => presses.set(event, latest), { capture: true });

document.addEventListener("htmx:configRequest", (event) => {
  const request = /** @type {CustomEvent<import("htmx.org").HtmxRequestConfig>} */ (event).detail;
  const press = presses.get(request.triggeringEvent);
  if (!press) {
    return;
  }
  if (isOnOffer(request.target, press)) {
    request.parameters[press.name] = press.value;
  } else {
    event.preventDefault();
  }
});

document.addEventListener("problem", offerToRetry, { capture: true });

/**
 * While a press waited its turn, its hex may have been taken, or the move passed to the computer.
 * @param {Element} form
 * @param {Press} press
 * @returns {boolean}
 */
function isOnOffer(form, { name, value }) {
  return Boolean(form.querySelector(`[name="${name}"][value="${value}"]:enabled:not([aria-disabled])`));
}

/** @param {Event} event */
function offerToRetry(event) {
  around(event, "form")?.querySelector("[data-retries]")?.removeAttribute("hidden");
}
