// Remembers the last few presses of fingers, keys and gamepads, and sees which are one run of taps.

import { LONGEST_PRESS_MS } from "./changes.js";

/**
 * @typedef {object} Press
 * @property {number} at
 * @property {import("./changes.js").Point} [point] Of a finger or a mouse.
 * @property {string} [key] Or a gamepad's name.
 * @property {Event} [event]
 * @property {Press} [follows] The press before, if this is the next tap of a double or a longer run.
 * @property {boolean} [leads] Another tap straight after this one would not be meant.
 * @property {boolean} [wasOnBuzzer]
 * @property {"repeated" | "tooSoon"} [ignoredAs]
 * @property {"landing" | "lifting"} [usedOn]
 */

/** The gap that desktops allow in a double click. */
const DOUBLE_MS = 500;
const FINGERTIP_PX = 40;
const KEY = "letterlock-press";

/** @type {Press[]} */
let presses = [];

export function watchPresses() {
  const capture = { capture: true };
  window.addEventListener("pointerdown", (event) => note(event, { point: { x: event.x, y: event.y } }), capture);
  window.addEventListener("keydown", (event) => event.repeat || note(event, { key: event.key }), capture);
  window.addEventListener("gamepadpress", (event) => note(event, { key: padOf(event) }), capture);
  // The second half of a double click may land on the next page.
  window.addEventListener("pagehide", handOn);
  takeOver();
}

/**
 * The press that has caused a click, unless a script or a screen reader has.
 * @param {Event} click
 * @returns {Press | undefined}
 */
export function pressBehind(click) {
  const press = presses[presses.length - 1];
  const isRecent = press?.event && click.timeStamp - press.at < LONGEST_PRESS_MS;
  return isRecent && (click.isTrusted || isLanding(press)) ? press : undefined;
}

/** @param {Press} press */
export function isLanding(press) {
  return Boolean(press.event?.eventPhase);
}

/**
 * Whether the same finger or key had just been pressing there, at the time `when`.
 * @param {Press} press
 * @param {number} when
 */
export function wasAlreadyTapping(press, when) {
  const earlier = presses.filter((other) => other !== press && other.at <= when && isSameSpot(other, press));
  // On a slow link, a finger that has pressed a hex comes back to it when nothing seems to happen.
  return earlier.some((other) => when - other.at < DOUBLE_MS || (other.leads && other.usedOn));
}

/**
 * @param {Event} event
 * @param {Pick<Press, "point" | "key">} source
 */
function note(event, source) {
  /** @type {Press} */
  const press = { ...source, event, at: event.timeStamp };
  const last = presses[presses.length - 1];
  // Thumbs that were typing on a keyboard that has just gone land all over the page.
  const isAstray = last?.ignoredAs === "tooSoon" && last.point && press.point;
  if (last?.leads && Math.abs(press.at - last.at) < DOUBLE_MS && (isSameSpot(last, press) || isAstray)) {
    press.follows = { ...last, follows: undefined };
    press.leads = true;
  }
  presses = [...presses.filter((other) => press.at - other.at < LONGEST_PRESS_MS), press];
}

/**
 * @param {Press} one
 * @param {Press} other
 */
function isSameSpot(one, other) {
  if (one.point && other.point) {
    return Math.hypot(one.point.x - other.point.x, one.point.y - other.point.y) < FINGERTIP_PX;
  }
  return one.key === other.key;
}

/** @param {Event} event */
function padOf(event) {
  return `gamepad ${/** @type {CustomEvent} */ (event).detail}`;
}

function handOn() {
  const { at, point, key, leads } = presses[presses.length - 1] ?? { at: 0 };
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ at: at - performance.now() + Date.now(), point, key, leads }));
  } catch {
    // Private browsing may forbid storage, and the next page then starts afresh.
  }
}

function takeOver() {
  try {
    const last = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    presses = last ? [{ ...last, at: last.at - Date.now() + performance.now() }] : [];
  } catch {
    // As above.
  }
}
