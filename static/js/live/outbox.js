// Sends each command until the room has answered it. Every try has the same id, so it acts once.

import { byId } from "../dom.js";
import { newId, withId } from "../once.js";
import { sayArrived, sayOnItsWay } from "./delivery.js";
import { seq } from "./fragment.js";
import { clearProblem, showProblem } from "./notice.js";

/**
 * @typedef {object} Command
 * @property {string} id
 * @property {string} path
 * @property {Record<string, string>} fields
 * @property {string[]} withdraws The ids of those that it replaces.
 * @property {number} pressedAt By the wall clock, which runs on while the phone sleeps.
 * @property {string} [confirms] What to say once it has counted, if the page will not show that.
 * @property {number} [triedAt]
 * @property {number} [timer]
 * @property {"sending" | "stillTrying"} [delay]
 * @property {number} [shownBy] Once it has counted, the first update that is sure to show it.
 */

const SLOW_MS = 700;
/** The earlier try is left open meanwhile, so that a link slower than this still gets through. */
const SILENCE_MS = 3000;
const AFTER_FAILURE_MS = 1000;
const LEAST_GAP_MS = 300;
/** After this the moment has passed, and a try only finds out whether an earlier one counted. */
const WANTED_FOR_MS = 30_000;
/** As many as the server takes, less the command's own. */
const MOST_REPLACED = 15;
/** Failures that say nothing of what the room has done with the command. */
const PASSING = ["room_restarting", "request_too_slow", "too_many_requests"];

/** @type {Set<Command>} */
const waiting = new Set();
/** @type {Command | undefined} */
let latest;

export function sendCommands() {
  byId("live").addEventListener("htmx:configRequest", (event) => {
    const { elt, verb, path, errors, formData } = /** @type {CustomEvent} */ (event).detail;
    if (verb === "post" && errors.length === 0 && !elt.closest("[hx-target]")) {
      event.preventDefault();
      const fields = Object.assign({}, ...Array.from(formData, ([name, value]) => ({ [name]: value })));
      press(path, fields, elt.dataset.confirms);
    }
  });
  window.addEventListener("online", () => waiting.forEach(send));
  document.addEventListener("visibilitychange", () => document.hidden || waiting.forEach(send));
}

/**
 * @param {string} path
 * @param {Command["fields"]} fields
 * @param {string} [confirms]
 */
function press(path, fields, confirms) {
  /** @type {Command} */
  const command = { id: newId(), path, fields, confirms, withdraws: [], pressedAt: Date.now() };
  if (latest && isSame(latest, command) && (waiting.has(latest) || isUnseen(latest))) {
    pressAgain(latest);
    return;
  }
  // Otherwise a stalled vote could arrive after the one that was meant to change it.
  for (const old of waiting) {
    if (isSame(old, command) || (isAnswer(old) && isAnswer(command) && old.fields.step === fields.step)) {
      command.withdraws = [...command.withdraws, ...old.withdraws, old.id].slice(-MOST_REPLACED);
      finish(old);
    }
  }
  clearProblem();
  latest = command;
  waiting.add(command);
  send(command);
  setTimeout(() => noteSlowness(command), SLOW_MS);
}

/** @param {Command} command */
function pressAgain(command) {
  command.pressedAt = Date.now();
  if (!waiting.has(command)) {
    sayArrived();
  } else if (performance.now() - (command.triedAt ?? 0) > LEAST_GAP_MS) {
    send(command);
  }
}

/** @param {Command} command */
function send(command) {
  const { id, path, fields, pressedAt } = command;
  const withdraws = Date.now() - pressedAt > WANTED_FOR_MS ? [...command.withdraws, id] : command.withdraws;
  // htmx makes one request at a time from an element, and the form may be gone by the next try.
  const source = byId("outbox").appendChild(document.createElement("i"));
  source.addEventListener("htmx:afterRequest", (event) => {
    source.remove();
    hear(command, /** @type {import("../requests.js").RequestEvent} */ (event).detail.xhr);
  });
  const isForRoom = path === byId("command").getAttribute("action");
  const values = { ...fields, request: id, withdraws: JSON.stringify(withdraws) };
  const failed = () => {};
  htmx.ajax("post", isForRoom ? path : withId(path, id), { source, values, swap: "none" }).catch(failed);
  command.triedAt = performance.now();
  tryAgainAfter(command, SILENCE_MS);
}

/**
 * @param {Command} command
 * @param {XMLHttpRequest} reply
 */
function hear(command, reply) {
  if (!waiting.has(command)) {
    return;
  }
  // A proxy's error page, or a hotel's sign-in page, is no answer from the room.
  const problem = new DOMParser().parseFromString(reply.responseText, "text/html").querySelector("p.problem[data-code]");
  if (reply.status < 300 && reply.getResponseHeader("x-request-id")) {
    command.shownBy = Number(reply.getResponseHeader("x-seq"));
    finish(command);
    if (command.confirms || (command.delay && waiting.size === 0)) {
      sayArrived(command.confirms);
    }
  } else if (problem && !PASSING.includes(problem.getAttribute("data-code") ?? "")) {
    finish(command);
    showProblem(problem);
  } else {
    command.delay = "stillTrying";
    sayOnItsWay(worstDelay());
    tryAgainAfter(command, AFTER_FAILURE_MS);
  }
}

/**
 * @param {Command} command
 * @param {number} wait
 */
function tryAgainAfter(command, wait) {
  clearTimeout(command.timer);
  command.timer = setTimeout(() => {
    command.delay = "stillTrying";
    sayOnItsWay(worstDelay());
    send(command);
  }, wait);
}

/** @param {Command} command */
function noteSlowness(command) {
  if (waiting.has(command)) {
    command.delay ??= "sending";
    sayOnItsWay(worstDelay());
  } else if (isUnseen(command) && waiting.size === 0) {
    sayArrived();
  }
}

/** @param {Command} command */
function finish(command) {
  clearTimeout(command.timer);
  waiting.delete(command);
  sayOnItsWay(worstDelay());
}

function worstDelay() {
  const delays = Array.from(waiting, (command) => command.delay);
  return delays.includes("stillTrying") ? "stillTrying" : delays.find(Boolean);
}

/**
 * It has counted, but the page has yet to show that.
 * @param {Command} command
 */
function isUnseen(command) {
  return seq() < (command.shownBy ?? 0);
}

/**
 * @param {Command} one
 * @param {Command} other
 */
function isSame(one, other) {
  return one.path === other.path && JSON.stringify(one.fields) === JSON.stringify(other.fields);
}

/** @param {Command} command */
function isAnswer({ fields }) {
  return fields.do === "answer" || fields.do === "pass";
}
