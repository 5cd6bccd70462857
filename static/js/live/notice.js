// The notice that floats over the page for a few seconds.

import { byId } from "../dom.js";
import { closeDialogs } from "./dialogs.js";
import { onUpdate, step } from "./fragment.js";

const NOTICE_MS = 5000;

const notice = byId("notice");
let timer = 0;

export function timeNotices() {
  notice.addEventListener("problem", () => {
    // An open dialog would cover it.
    closeDialogs();
    hideAfter(NOTICE_MS);
  });
  hideAfter(2 * NOTICE_MS);
  const [welcome, firstStep] = [notice.firstElementChild, step()];
  onUpdate(() => {
    if (welcome?.isConnected && step() !== firstStep) {
      notice.hidden = true;
    }
  });
  // The query asks for the first notice, which a reload must not repeat.
  history.replaceState(null, "", location.pathname + location.hash);
}

/** @param {string} message */
export function showNotice(message) {
  const paragraph = document.createElement("p");
  paragraph.setAttribute("role", "alert");
  paragraph.textContent = message;
  showProblem(paragraph);
}

/** @param {Element} problem */
export function showProblem(problem) {
  notice.innerHTML = problem.outerHTML;
  notice.hidden = false;
  notice.dispatchEvent(new Event("problem"));
}

/** Left up, the last command's refusal would be taken for the next one's. */
export function clearProblem() {
  if (notice.querySelector(".problem")) {
    notice.textContent = "";
    notice.hidden = true;
  }
}

/** @param {number} delay */
function hideAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => (notice.hidden = true), delay);
}
