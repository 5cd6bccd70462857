// Previews a file or a pasted list as soon as it arrives, and again after each choice.

import { around, byId } from "../dom.js";
import { part } from "../packs/fields.js";

const TYPING_PAUSE_MS = 400;

const form = /** @type {HTMLFormElement} */ (byId("import"));
const file = /** @type {HTMLInputElement} */ (byId("file"));
const pasted = /** @type {HTMLTextAreaElement} */ (byId("text"));
const preview = byId("preview");

/** Choices that belong to one file, and mean nothing for the next. */
const ROLES = ["role", "guessed"];
const CHOICES = [...ROLES, "swap", "header", "language", "name", "word", "clue"];

let reading = new AbortController();
let typingTimer = 0;
let isSaving = false;

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { submitter } = event;
  if (submitter instanceof HTMLButtonElement && submitter.name) {
    save(submitter.value);
  } else {
    show([]);
  }
});

pasted.addEventListener("input", () => {
  const dropped = file.value ? CHOICES : ROLES;
  file.value = "";
  clearTimeout(typingTimer);
  typingTimer = setTimeout(() => show(dropped), TYPING_PAUSE_MS);
});

file.addEventListener("change", () => show(CHOICES));

preview.addEventListener("change", (event) => {
  if (around(event, '[name="clue"]')) {
    showFindings();
  } else if (!around(event, "#name")) {
    show(around(event, "[data-resets-roles]") ? ROLES : []);
  }
});

preview.addEventListener("keydown", (event) => {
  const clue = around(event, ".clues label");
  if (clue && event.key === "Enter" && !event.isComposing) {
    event.preventDefault();
    (clue.nextElementSibling?.querySelector("input") ?? part(preview, ".go")).focus();
  }
});

document.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) {
    event.preventDefault();
    form.classList.add("dragging");
  }
});
document.addEventListener("dragleave", () => form.classList.remove("dragging"));
document.addEventListener("drop", (event) => {
  form.classList.remove("dragging");
  const files = event.dataTransfer?.files;
  if (files?.length) {
    event.preventDefault();
    if (files.length > 1) {
      complain("Drop one file at a time. Pictures and sounds go in a zip with their questions.");
    } else {
      file.files = files;
      show(CHOICES);
    }
  }
});

addEventListener("beforeunload", (event) => {
  if (!isSaving && new FormData(form).getAll("clue").some(Boolean)) {
    event.preventDefault();
  }
});

/** @param {string[]} dropped The fields to leave out. */
async function show(dropped) {
  const html = await read(dropped);
  if (html === null) {
    return;
  }
  const focused = preview.contains(document.activeElement) ? document.activeElement?.id : "";
  // The name is not worth a reading of its own, so it may have changed since this one was sent.
  const name = dropped.includes("name") ? "" : new FormData(form).get("name");
  preview.innerHTML = html;
  preview.querySelector("#name")?.setAttribute("value", String(name ?? ""));
  document.getElementById(focused ?? "")?.focus();
}

/** Leaves the fields alone, since the host is typing the next clue. */
async function showFindings() {
  const fresh = new DOMParser().parseFromString((await read([])) ?? "", "text/html");
  fresh.querySelectorAll("[data-follows-clues]").forEach((news) => byId(news.id).replaceWith(news));
}

/**
 * @param {string[]} dropped
 * @returns {Promise<string | null>} Null leaves the preview as it is.
 */
async function read(dropped) {
  reading.abort();
  reading = new AbortController();
  const { signal } = reading;
  const body = new FormData(form);
  dropped.forEach((name) => body.delete(name));
  if (!file.value && !pasted.value.trim()) {
    complain("");
    return "";
  }
  const html = await send(body, "Reading…", signal);
  // A new file that is refused must not leave the last one's preview standing.
  return signal.aborted ? null : (html ?? (dropped === CHOICES ? "" : null));
}

/** @param {string} then */
async function save(then) {
  if (isSaving) {
    return;
  }
  isSaving = true;
  clearTimeout(typingTimer);
  reading.abort();
  const body = new FormData(form);
  body.set("then", then);
  const reply = await send(body, "Saving…");
  if (reply === null) {
    isSaving = false;
    byId("problem").scrollIntoView({ block: "nearest" });
  } else {
    location.assign(JSON.parse(reply).next);
  }
}

// The back button can bring this page back as it was left.
addEventListener("pageshow", () => (isSaving = false));

/**
 * @param {FormData} body
 * @param {string} doing
 * @param {AbortSignal} [signal]
 * @returns {Promise<string | null>} Null if it failed, and the page then says why.
 */
async function send(body, doing, signal) {
  const largest = Number(form.dataset.largest);
  if ((file.files?.[0]?.size ?? 0) > largest) {
    complain(`The file is larger than ${largest >> 20} MB. Split it into smaller packs.`);
    return null;
  }
  byId("progress").textContent = doing;
  try {
    const reply = await fetch(form.action, { method: "POST", body, signal });
    const text = await reply.text();
    complain(reply.ok ? "" : JSON.parse(text).error);
    return reply.ok ? text : null;
  } catch {
    if (!signal?.aborted) {
      complain("That did not get through. Check the connection, or choose the file again if it has changed.");
    }
    return null;
  }
}

/** @param {string} message Empty when all is well. */
function complain(message) {
  byId("progress").textContent = "";
  byId("problem").textContent = message;
  byId("problem").hidden = !message;
}
