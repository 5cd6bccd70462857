// Moves a replay's slider by the links, the arrows and the graph. htmx fetches the step that it shows.

import { around, byId, isSpokenFor } from "../dom.js";

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const form = /** @type {HTMLFormElement} */ (byId("scrubber"));
const graph = byId("graph");

/** @param {number} step */
function goTo(step) {
  const before = slider.value;
  slider.valueAsNumber = step;
  if (slider.value !== before) {
    htmx.trigger(slider, "input");
  }
}

/** The graph follows the slider at once, and the board as fast as it can be fetched. */
function markOnGraph() {
  for (const element of document.querySelectorAll(".chances [data-step]")) {
    element.classList.toggle("current", element.getAttribute("data-step") === slider.value);
  }
}

/**
 * Safari limits how often the address may change, so steps that the slider has left are skipped.
 * @param {Event} event
 */
function keepAddress(event) {
  const { successful, xhr } = /** @type {CustomEvent<import("htmx.org").HtmxResponseInfo>} */ (event).detail;
  const fetched = successful ? new URL(xhr.responseURL) : null;
  if (fetched?.searchParams.get("step") === slider.value) {
    history.replaceState(null, "", fetched.search);
  }
}

/** @param {PointerEvent} event */
function scrub(event) {
  if (event.buttons === 1) {
    const { left, width } = graph.getBoundingClientRect();
    goTo(Math.round(((event.clientX - left) / width) * Number(slider.max)));
  }
}

slider.addEventListener("input", markOnGraph);
form.addEventListener("htmx:afterRequest", keepAddress);
graph.addEventListener("pointerdown", scrub);
graph.addEventListener("pointermove", scrub);

form.addEventListener("click", (event) => {
  const link = around(event, "a");
  if (link instanceof HTMLElement) {
    event.preventDefault();
    const { to, by } = link.dataset;
    goTo(to ? Number(to) : slider.valueAsNumber + Number(by));
  }
});

document.addEventListener("keydown", (event) => {
  const by = ARROWS[event.key];
  if (by && !event.altKey && !event.metaKey && !isSpokenFor(event)) {
    goTo(slider.valueAsNumber + by);
  }
});

// A browser may have restored the slider on coming back to the page, or a finger moved it already.
window.addEventListener("pageshow", () => {
  if (slider.value !== slider.defaultValue) {
    htmx.trigger(slider, "input");
  }
});
