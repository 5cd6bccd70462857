// Says why an htmx request failed, in the place that `data-problems` names, or else in #notice.
// An empty `data-problems` keeps quiet.

import { around, byId } from "./dom.js";

/** @typedef {CustomEvent<import("htmx.org").HtmxResponseInfo>} RequestEvent */

/** The places that hold a problem now. */
const troubled = new WeakSet();

export function showProblems() {
  document.addEventListener("htmx:responseError", (event) => {
    const { responseText } = /** @type {RequestEvent} */ (event).detail.xhr;
    // A proxy's own error page is no fragment of ours.
    show(event, responseText.startsWith('<p class="problem"') ? responseText : unreachable());
  });
  for (const failure of ["htmx:sendError", "htmx:timeout"]) {
    document.addEventListener(failure, (event) => show(event, unreachable()));
  }
  document.addEventListener("htmx:beforeOnLoad", (event) => {
    const place = placeFor(event);
    if (place && troubled.delete(place)) {
      place.textContent = "";
      place.hidden = true;
    }
  });
}

/**
 * @param {Event} event
 * @param {string} html
 */
function show(event, html) {
  const place = placeFor(event);
  if (place) {
    troubled.add(place);
    place.innerHTML = html;
    place.hidden = false;
    place.dispatchEvent(new Event("problem"));
  }
}

/**
 * @param {Event} event
 * @returns {HTMLElement | null}
 */
function placeFor(event) {
  const selector = around(event, "[data-problems]")?.getAttribute("data-problems") ?? "#notice";
  return selector ? document.querySelector(selector) : null;
}

function unreachable() {
  return byId("unreachable").innerHTML;
}
