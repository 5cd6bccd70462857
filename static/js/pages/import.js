// What htmx alone does not do for the import form: dropped files, stale choices and progress.

import { around, byId } from "../dom.js";
import { part } from "../packs/fields.js";
import { say } from "../packs/sayings.js";

const form = /** @type {HTMLFormElement} */ (byId("import"));
const file = /** @type {HTMLInputElement} */ (byId("file"));
const pasted = /** @type {HTMLTextAreaElement} */ (byId("text"));
const preview = byId("preview");

let isSaving = false;
let packName = "";

// The choices in a preview mean nothing for the next file. Capturing clears them before htmx sends.
form.addEventListener("change", (event) => event.target === file && clearPreview(), { capture: true });
pasted.addEventListener("input", () => {
  if (file.value) {
    file.value = "";
    clearPreview();
  }
});

form.addEventListener("htmx:confirm", (event) => {
  // A save that has stalled may be sent again, but nothing else may cut it short.
  const { triggeringEvent } = /** @type {CustomEvent} */ (event).detail;
  if (isSaving && triggeringEvent?.submitter?.name !== "then") {
    event.preventDefault();
  } else if ((file.files?.[0]?.size ?? 0) > Number(form.dataset.largest)) {
    event.preventDefault();
    complain(say("tooLarge"));
  } else if (!hasQuestions() && event.target !== form) {
    event.preventDefault();
    clearPreview();
  }
});

form.addEventListener("htmx:beforeRequest", (event) => {
  isSaving = /** @type {CustomEvent} */ (event).detail.requestConfig.formData.has("then");
  byId("progress").textContent = say(isSaving ? "saving" : "reading");
});

form.addEventListener("htmx:beforeOnLoad", clearProblem);

form.addEventListener("htmx:afterRequest", (event) => {
  const isLeaving = isSaving && /** @type {CustomEvent} */ (event).detail.xhr.status === 200;
  if (!isLeaving) {
    isSaving = false;
    byId("progress").textContent = "";
  }
});

// The buttons that save may be a long way below it.
byId("problem").addEventListener("problem", () => byId("problem").scrollIntoView({ block: "nearest" }));

// The back button can bring this page back as it was left.
addEventListener("pageshow", () => (isSaving = false));

// The name is not worth a reading of its own, so it may have changed since one was asked for.
preview.addEventListener("htmx:beforeSwap", () => (packName = String(new FormData(form).get("name") ?? "")));
preview.addEventListener("htmx:afterSettle", () => preview.querySelector("#name")?.setAttribute("value", packName));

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
      complain(say("oneFile"));
    } else {
      file.files = files;
      htmx.trigger(file, "change", {});
    }
  }
});

addEventListener("beforeunload", (event) => {
  if (!isSaving && new FormData(form).getAll("clue").some(Boolean)) {
    event.preventDefault();
  }
});

// Questions may have been pasted or chosen before this script arrived.
if (hasQuestions() && !preview.firstElementChild) {
  htmx.process(form);
  byId("read").click();
}

function hasQuestions() {
  return Boolean(file.value || pasted.value.trim());
}

function clearPreview() {
  htmx.trigger(form, "htmx:abort", {});
  preview.textContent = "";
  clearProblem();
}

function clearProblem() {
  byId("problem").textContent = "";
  byId("problem").hidden = true;
}

/** @param {string} message */
function complain(message) {
  const problem = Object.assign(document.createElement("p"), { className: "problem", textContent: message });
  problem.setAttribute("role", "alert");
  byId("problem").replaceChildren(problem);
  byId("problem").hidden = false;
}
