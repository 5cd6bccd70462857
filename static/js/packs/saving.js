// Saves each of the editor's forms as it changes, and never drops an edit without saying so.
//
// A form's `data-state` is one of: waiting, saved, offline (it will be tried again), unfinished,
// refused, or clash (it was changed elsewhere). Until it is saved, a draft outlives a reload.

import { byId } from "../dom.js";
import { fieldsOf, part } from "./fields.js";
import { say } from "./sayings.js";

const TYPING_PAUSE_MS = 500;
const RETRY_MS = 2000;
const TIMEOUT_MS = 20_000;

const editor = byId("editor");
const { address, tab } = editor.dataset;
let count = 0;
let timer = 0;
/** One save at a time, so that they arrive in order. */
let queue = Promise.resolve();

/** @typedef {{ fields: string, stamp: string, deleted: boolean }} Draft */

/** @param {HTMLFormElement} form */
export function changed(form) {
  form.dataset.edit = String(++count);
  keepDraft(form);
  if (form.dataset.state !== "clash") {
    mark(form, "waiting");
    saveIn(TYPING_PAUSE_MS);
  }
}

/** @returns {Promise<void>} Settles once everything that is waiting has been tried. */
export function saveNow() {
  queue = queue.then(async () => {
    for (const form of formsIn("waiting", "offline")) {
      await save(form);
    }
  });
  return queue;
}

export function hasUnsaved() {
  return formsIn("waiting", "offline", "unfinished", "refused", "clash").length > 0;
}

/**
 * Settles a clash in this tab's favour.
 * @param {HTMLFormElement} form
 */
export function overrule(form) {
  form.dataset.stamp = form.dataset.theirStamp;
  mark(form, "waiting");
  changed(form);
}

/** @param {HTMLFormElement} form */
export function discard(form) {
  sessionStorage.removeItem(addressOf(form));
  mark(form, "saved", "");
}

/**
 * @param {HTMLFormElement} form
 * @returns {string} Where its edits are sent.
 */
export function addressOf(form) {
  return form.getAttribute("action") ?? "";
}

/** @returns {[string, Draft][]} What this tab left unsaved, by the address of its form. */
export function drafts() {
  return Object.entries(sessionStorage)
    .filter(([key]) => key.startsWith(`${address}/`))
    .map(([key, draft]) => [key, JSON.parse(draft)]);
}

/** @param {HTMLFormElement} form */
async function save(form) {
  const { edit = "", stamp = "" } = form.dataset;
  const deleted = "deleted" in form.dataset;
  if (!deleted && !form.checkValidity()) {
    mark(form, "unfinished", part(form, ":invalid").dataset.unfinished);
    return;
  }
  const body = fieldsOf(form);
  Object.entries({ base: stamp, tab, count: edit, deleted }).forEach(([name, value]) => {
    body.set(name, String(value));
  });
  const { status, reply } = await post(addressOf(form), body);
  if (status === 200) {
    form.dataset.stamp = reply.stamp;
  }
  if (status === 409) {
    form.dataset.theirStamp = reply.stamp;
    mark(form, "clash", reply.error);
  } else if (form.dataset.edit !== edit) {
    // It changed again on the way, and is waiting for its next turn.
    keepDraft(form);
  } else if (status === 200) {
    discard(form);
    mark(form, "saved", deleted ? say("deleted") : (reply.problems ?? ""));
    form.querySelector(".initial")?.replaceChildren(reply.letter ?? "");
  } else if (status >= 400 && status < 500 && status !== 429) {
    mark(form, "refused", say("refused", { why: reply.error }));
  } else {
    mark(form, "offline", say("retrying", { why: reply.error }));
    saveIn(RETRY_MS);
  }
}

/**
 * @param {string} url
 * @param {BodyInit} body
 * @param {number} patience In milliseconds.
 * @returns {Promise<{ status: number, reply: Record<string, string> }>}
 */
export async function post(url, body, patience = TIMEOUT_MS) {
  const request = new AbortController();
  const timeout = setTimeout(() => request.abort(), patience);
  try {
    const keepalive = document.hidden && body instanceof URLSearchParams;
    const response = await fetch(url, { method: "POST", body, keepalive, signal: request.signal });
    return { status: response.status, reply: await response.json() };
  } catch {
    return { status: 0, reply: { error: say("unreachable") } };
  } finally {
    clearTimeout(timeout);
  }
}

/** @param {number} delay */
function saveIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(saveNow, delay);
}

/** @param {HTMLFormElement} form */
function keepDraft(form) {
  const { stamp = "" } = form.dataset;
  /** @type {Draft} */
  const draft = { fields: String(fieldsOf(form)), stamp, deleted: "deleted" in form.dataset };
  try {
    sessionStorage.setItem(addressOf(form), JSON.stringify(draft));
  } catch {
    // Storage is full. The edit is still in the page, which warns before it is left.
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {string} state
 * @param {string} [message] Left as it is if not given.
 */
function mark(form, state, message) {
  form.dataset.state = state;
  if (message !== undefined) {
    part(form, ".outcome p").textContent = message;
  }
  const stuck = formsIn("offline", "unfinished", "refused", "clash").length;
  const calm = say(hasUnsaved() ? "saving" : "allSaved");
  byId("saving").textContent = stuck > 0 ? say("unsaved", { count: stuck }) : calm;
  byId("saving").classList.toggle("unsaved", stuck > 0);
}

/** @param {string[]} states */
function formsIn(...states) {
  return [...editor.querySelectorAll("form")].filter((form) => states.includes(form.dataset.state ?? ""));
}
