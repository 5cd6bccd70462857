// Keeps a half-typed answer through a reload, a sleep or a restart, for its own question only.

import { around } from "../dom.js";
import { onUpdate } from "./fragment.js";

const KEY = "letterlock-draft";

export function keepDrafts() {
  /** @type {Element | null} */
  let known = null;
  onUpdate(() => {
    const field = document.querySelector("[data-draft]:enabled");
    if (field !== known && field instanceof HTMLInputElement) {
      field.value ||= load(field);
      field.focus();
    }
    known = field;
  });
  document.addEventListener("input", (event) => {
    const field = around(event, "[data-draft]");
    if (field instanceof HTMLInputElement) {
      save(field);
    }
  });
}

/** @param {HTMLInputElement} field */
function save(field) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ place: location.pathname + field.id, text: field.value }));
  } catch {
    // Private browsing may forbid storage; the field itself still holds the text.
  }
}

/**
 * @param {HTMLInputElement} field
 * @returns {string}
 */
function load(field) {
  try {
    const { place, text } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return place === location.pathname + field.id ? text : "";
  } catch {
    return "";
  }
}
