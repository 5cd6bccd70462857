// The one guard against presses that nobody meant. Fingers, keys and gamepads all end in a click on
// a control, which is ignored if it repeats the last, or if the control has only just come there.

import { around } from "../dom.js";
import { CONTROLS, cameUnder, watchChanges } from "./changes.js";
import { ignore } from "./ignore.js";
import { isLanding, pressBehind, wasAlreadyTapping, watchPresses } from "./presses.js";
import { guardTyping } from "./typing.js";

/** @typedef {import("./presses.js").Press} Press */

/** These are raced for, so only a finger that was there before them is ignored. */
const BUZZERS = "[data-on-press], [data-gamepad]";
/** `data-repeats` marks those that people press quickly on purpose, such as a replay's Forward. */
const ACTS_ONCE = "a:not([data-repeats]), button:not([data-repeats]), summary";

export function guardPresses() {
  watchChanges();
  watchPresses();
  guardTyping();
  const capture = { capture: true };
  window.addEventListener("click", judge, capture);
  // These act before their click.
  window.addEventListener("mousedown", (event) => around(event, 'select, [type="range"]') && judge(event), capture);
  window.addEventListener("keydown", ignoreHeldEnter, capture);
}

/** @param {MouseEvent} event */
function judge(event) {
  const control = around(event, CONTROLS);
  const behind = pressBehind(event);
  if (!control) {
    return;
  }
  if (event.detail > 0 && (behind?.usedOn === "landing" || control.matches("[data-on-press]"))) {
    // The finger has pressed a buzzer, and now lifts from whatever is there.
    ignore(event);
    return;
  }
  const press = behind && !behind.usedOn ? behind : { at: event.timeStamp };
  const reason = reasonToIgnore(press, control);
  if (event.type === "click") {
    press.usedOn = isLanding(press) ? "landing" : "lifting";
    press.wasOnBuzzer = control.matches(BUZZERS);
    press.leads = Boolean(reason) || control.matches(ACTS_ONCE);
    press.ignoredAs = reason;
  }
  if (reason) {
    ignore(event, reason);
  }
}

/**
 * @param {Press} press
 * @param {Element} control
 * @returns {Press["ignoredAs"]}
 */
function reasonToIgnore(press, control) {
  const isBuzzer = control.matches(BUZZERS);
  if (press.follows && !(isBuzzer && press.follows.wasOnBuzzer)) {
    return press.follows.ignoredAs ?? "repeated";
  }
  const cameAt = cameUnder(control, press);
  return cameAt !== undefined && (!isBuzzer || wasAlreadyTapping(press, cameAt)) ? "tooSoon" : undefined;
}

/** @param {KeyboardEvent} event */
function ignoreHeldEnter(event) {
  if (event.repeat && event.key === "Enter" && !around(event, "textarea")) {
    ignore(event);
  }
}
