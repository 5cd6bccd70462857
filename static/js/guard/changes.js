// Notices the controls that an update brings in, moves, or gives a new meaning.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Map<string, DOMRect | undefined>} Places Where controls lie, by their meaning. */

export const CONTROLS = 'a[href], button, summary, select, [type="checkbox"], [type="radio"], [type="range"]';
const OUT_OF_USE = ":disabled, details:not([open]) > :not(summary), details:not([open]) > :not(summary) *";

/** Longer than a hand takes to stop, and shorter than anyone takes to read and decide. */
const NOTICED_AFTER_MS = 600;
/** A finger may stay down this long. */
export const LONGEST_PRESS_MS = 3000;

/**
 * For each recent update, where the controls that it changed had been before.
 * @type {{ at: number, before: Places }[]}
 */
let changes = [];

/**
 * Calls `listener` just before the server's HTML goes into the page.
 * @param {() => void} listener
 */
export function beforeUpdates(listener) {
  for (const type of ["htmx:beforeSwap", "beforeupdate"]) {
    document.addEventListener(type, listener);
  }
}

export function watchChanges() {
  beforeUpdates(() => {
    const before = survey();
    Promise.resolve().then(() => compareWith(before));
  });
}

/**
 * When this control came to be under a press, if that was too late to have been noticed.
 * @param {Element} control
 * @param {{ at: number, point?: Point }} press A key has no point, and minds only the meaning.
 * @returns {number | undefined}
 */
export function cameUnder(control, { at, point }) {
  const meaning = meaningOf(control);
  const unseen = changes.filter((change) => at - change.at < NOTICED_AFTER_MS && change.before.has(meaning));
  return unseen.find((change) => {
    const box = change.before.get(meaning);
    return !box || (point && !holds(box, point));
  })?.at;
}

/** @param {Places} earlier */
function compareWith(earlier) {
  const at = performance.now();
  /** @type {Places} */
  const before = new Map();
  for (const [meaning, box] of survey()) {
    const old = earlier.get(meaning);
    if (!old || old.left !== box?.left || old.top !== box.top || old.right !== box.right || old.bottom !== box.bottom) {
      before.set(meaning, old);
    }
  }
  changes = changes.filter((change) => at - change.at < LONGEST_PRESS_MS + NOTICED_AFTER_MS);
  changes.push({ at, before });
}

/** @returns {Places} */
function survey() {
  const controls = Array.from(document.querySelectorAll(CONTROLS)).filter((control) => !control.matches(OUT_OF_USE));
  return new Map(controls.map((control) => [meaningOf(control), control.getBoundingClientRect()]));
}

/**
 * What a press would do. Wrong in the steal is not the Wrong that came before it, so the step counts.
 * @param {Element} control
 * @returns {string}
 */
function meaningOf(control) {
  const form = control instanceof HTMLButtonElement ? control.form : null;
  return [
    control.closest("[id]")?.getAttribute("id"),
    control.tagName,
    ...["href", "name", "value"].map((name) => control.getAttribute(name)),
    form?.getAttribute("action"),
    form?.querySelector('[name="step"]')?.getAttribute("value"),
  ].join(" ");
}

/**
 * @param {DOMRect} box
 * @param {Point} point
 */
function holds({ left, right, top, bottom }, { x, y }) {
  return x >= left && x <= right && y >= top && y <= bottom;
}
