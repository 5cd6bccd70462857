// Keyboard shortcuts: a key presses the button that names it in `aria-keyshortcuts`.

import { around, isSpokenFor } from "../dom.js";

export function listenForShortcuts() {
  // After a click the focus would stay put, and Space would press that button again.
  document.addEventListener("click", (event) => {
    const button = around(event, "button, [data-opens]");
    if (event.detail > 0 && button instanceof HTMLElement) {
      // Not at once, or htmx would forget which button was pressed.
      setTimeout(() => button.blur());
    }
  });
  document.addEventListener("keydown", (event) => {
    const pressesFocused = event.key === " " && around(event, "button, summary");
    if (event.repeat || event.altKey || pressesFocused || isSpokenFor(event)) {
      return;
    }
    const selector = `[aria-keyshortcuts~="${CSS.escape(nameOf(event))}" i]:not(:disabled)`;
    const button = document.querySelector(selector);
    if (button instanceof HTMLElement && !button.closest("[data-keyless]")) {
      event.preventDefault();
      button.click();
    }
  });
}

/**
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function nameOf({ key, code, ctrlKey, metaKey }) {
  // On an Arabic or Russian keyboard, a letter goes by its place.
  const isOtherScript = /^Key/.test(code) && /[^ -~]/.test(key);
  const name = isOtherScript ? code.slice(-1) : key.replace(" ", "Space");
  return (ctrlKey ? "Control+" : "") + (metaKey ? "Meta+" : "") + name;
}
