// For those who play by arrows and OK: after each move, the focus lands on the next thing to do.

import { byId } from "../dom.js";
import { onUpdate, step } from "./fragment.js";

/** The most useful first. */
const LANDINGS = [
  ".spots button:not(.amends)",
  "[data-draft]",
  ".buzzer button",
  ".advance .go, .major .go",
  "#now .guarded",
  ".rulings .go",
  ".major .guarded",
];
/** Controls that come and go, or change their meaning, as the game moves. */
const PASSING = ".board *, .major *, .advance *, .rulings *, :disabled";
const STEERING_KEYS = /^(Arrow|Enter|Tab)/;

const live = byId("live");
/** Those who use Space and the other shortcuts want no button under them. */
let isSteering = false;
/** The focus has been put here by a move, and not by a key. */
let hasLanded = false;

export function keepFocusUseful() {
  document.addEventListener("pointerdown", () => (isSteering = false));
  document.addEventListener("keydown", steer, { capture: true });
  let seen = step();
  onUpdate(() => {
    const hasMoved = step() !== seen;
    seen = step();
    const isPassing = hasMoved && document.activeElement?.matches(PASSING);
    if (isSteering && (isPassing || isAdrift())) {
      land();
      hasLanded = true;
    } else if (isPassing) {
      live.focus({ preventScroll: true });
    }
  });
}

/** @param {KeyboardEvent} event */
function steer(event) {
  isSteering = STEERING_KEYS.test(event.key);
  const isEnter = event.key === "Enter";
  if (isEnter && (event.repeat || (hasLanded && document.body.matches(".settling")))) {
    event.preventDefault();
    return;
  }
  hasLanded = false;
  if ((isEnter || event.key.startsWith("Arrow")) && isAdrift() && land()) {
    event.preventDefault();
  }
}

function isAdrift() {
  return document.activeElement === document.body || document.activeElement === live;
}

/** @returns {boolean} Whether there was anywhere to land. */
function land() {
  if (document.querySelector("dialog[open]")) {
    return false;
  }
  for (const selector of LANDINGS) {
    const found = Array.from(live.querySelectorAll(selector)).filter((one) => !one.matches(":disabled"));
    const target = found[selector === LANDINGS[0] ? Math.floor(found.length / 2) : 0];
    if (target instanceof HTMLElement) {
      target.focus();
      return true;
    }
  }
  return false;
}
