// The part of the page that the server keeps up to date.

import { byId } from "../dom.js";

const live = byId("live");

/** Where the fragment comes from: by a socket, and by polling. */
export const { socket: socketPath = "", update: updatePath = "" } = live.dataset;

/** @type {(() => void)[]} */
const listeners = [];

/**
 * Morphs a whole fragment in, so that focus and half-typed text survive.
 * @param {string} html
 */
export function show(html) {
  const swap = { swapStyle: "morph:innerHTML", swapDelay: 0, settleDelay: 0 };
  live.dispatchEvent(new Event("beforeupdate", { bubbles: true }));
  // htmx finds its extensions by the context, and without one would replace every element.
  htmx.swap(live, html, swap, { contextElement: live });
  listeners.forEach((listener) => listener());
}

/**
 * Calls `listener` now, and after every update.
 * @param {() => void} listener
 */
export function onUpdate(listener) {
  listeners.push(listener);
  listener();
}

/**
 * How many of the log's events the page is showing.
 * @returns {number}
 */
export function seq() {
  return Number(live.querySelector("[data-seq]")?.getAttribute("data-seq"));
}

/**
 * The step of the game that the page is showing.
 * @returns {string}
 */
export function step() {
  return live.querySelector('#command [name="step"]')?.getAttribute("value") ?? "";
}
