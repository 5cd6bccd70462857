// Steps and scrubs through a replay without loading the page again.

import { around, byId, isSpokenFor } from "../dom.js";

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const form = /** @type {HTMLFormElement} */ (byId("scrubber"));
const graph = byId("graph");

let shown = slider.defaultValue;
let isLoading = false;

/** @param {number} step */
function goTo(step) {
  slider.valueAsNumber = step;
  follow();
}

/** The graph follows the slider at once, and the board as fast as it can be fetched. */
async function follow() {
  for (const element of document.querySelectorAll(".chances [data-step]")) {
    element.classList.toggle("current", element.getAttribute("data-step") === slider.value);
  }
  if (isLoading) {
    return;
  }
  isLoading = true;
  try {
    while (shown !== slider.value) {
      await load(slider.value);
    }
    isLoading = false;
  } catch {
    // The whole page says what is wrong.
    form.submit();
  }
}

/** @param {string} step */
async function load(step) {
  const query = new URLSearchParams();
  new FormData(form).forEach((value, name) => query.append(name, String(value)));
  const response = await fetch(`${location.pathname}/step?${query}`);
  if (!response.ok) {
    throw new Error(`Step ${step} could not be fetched`);
  }
  const target = byId("step");
  await htmx.swap({ text: await response.text(), target, sourceElement: target, swap: "innerMorph settle:0" });
  shown = step;
  if (step === slider.value) {
    history.replaceState(null, "", `?${query}`);
  }
}

/** @param {PointerEvent} event */
function scrub(event) {
  if (event.buttons === 1) {
    const { left, width } = graph.getBoundingClientRect();
    goTo(Math.round(((event.clientX - left) / width) * Number(slider.max)));
  }
}

slider.addEventListener("input", follow);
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

// A browser may have restored the slider on coming back to the page.
follow();
