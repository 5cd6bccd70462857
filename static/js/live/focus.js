// For those who play by arrows and OK: after each move, the focus lands on the next thing to do.

import { around, byId } from "../dom.js";
import { onUpdate, step } from "./fragment.js";

/** The most useful first. An appeal is nobody's next thing to do. */
const LANDINGS = [
  ".spots button:not(.amends)",
  "[data-draft]",
  ".buzzer button",
  ".advance .go, .major .go",
  '#now button[name]:not([data-gamepad]):not([value="appeal"])',
  ".rulings .go",
  ".major button[name]:not([data-gamepad])",
];
/** Controls that come and go, or change their meaning, as the game moves. */
const PASSING = ".board *, .major *, .advance *, .rulings *, :disabled";
const STEERING_KEYS = /^(Arrow|Enter|Tab)/;

const live = byId("live");
/** Those who use Space and the other shortcuts want no button under them. */
let isSteering = false;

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
    } else if (isPassing) {
      live.focus({ preventScroll: true });
    }
  });
}

/** @param {KeyboardEvent} event */
function steer(event) {
  const isEnter = event.key === "Enter";
  // Sending an answer is not steering, or Enter pressed again would find a hex under it.
  isSteering = STEERING_KEYS.test(event.key) && !(isEnter && around(event, "[data-draft]"));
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
