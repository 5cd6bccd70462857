// Sends the forms of the pages about Hex without a reload. Their fields hold the position.

import { steerAmongHexes } from "../hexes.js";

const TABLETOP = "form.tabletop";
/** Long enough to see one move, or one step of the walk, before the next. */
const PAUSE_MS = 220;

/** Requests go one at a time, each from the position that the last one left. */
let queue = Promise.resolve();
/** Cancels what need not finish once the person does something else: searches and animation. */
let interruption = new AbortController();

steerAmongHexes({ scrolls: true });

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (form instanceof HTMLFormElement && form.matches(TABLETOP) && button instanceof HTMLButtonElement) {
    event.preventDefault();
    // A copy, since an update may give the button another job before its turn comes.
    const pressed = /** @type {HTMLButtonElement} */ (button.cloneNode());
    act((signal) => press(form, pressed, signal));
  }
});

document.querySelectorAll("form").forEach((form) => carryOn(form, interruption.signal));

/** @param {SVGElement} hex */
function chooseHex(hex) {
  const form = hex.closest("form");
  const isPlayable = () => hex.classList.contains("playable");
  if (form && isPlayable()) {
    act(async (signal) => {
      if (isPlayable()) {
        const fields = fieldsOf(form);
        fields.set("hex", hex.id.slice(0, 2));
        await show(form, fetch(`${form.action}?${fields}`), signal);
      }
    });
  }
}

/** @param {(signal: AbortSignal) => Promise<void>} action */
function act(action) {
  interruption.abort();
  interruption = new AbortController();
  const { signal } = interruption;
  queue = queue.then(() => action(signal));
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement} button
 * @param {AbortSignal} signal
 */
function press(form, button, signal) {
  const fields = fieldsOf(form);
  if (button.formMethod === "post") {
    return show(form, fetch(button.formAction, { method: "POST", body: fields, signal }), signal);
  }
  fields.set(button.name, button.value);
  return show(form, fetch(`${form.action}?${fields}`), signal);
}

/**
 * Morphs in the same form from the page that comes back, or says what went wrong.
 * @param {HTMLFormElement} form
 * @param {Promise<Response>} request
 * @param {AbortSignal} signal
 */
async function show(form, request, signal) {
  form.classList.add("waiting");
  try {
    const response = await request;
    if (!response.ok) {
      complain(form, (await response.json()).error);
      return;
    }
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const text = page.getElementById(form.id)?.innerHTML ?? form.innerHTML;
    await htmx.swap({ text, target: form, sourceElement: form, swap: "innerMorph settle:0" });
    carryOn(form, signal);
    keepAddress(form);
  } catch {
    if (!signal.aborted) {
      complain(form, "LetterLock cannot be reached. Check the connection and try again.");
    }
  } finally {
    form.classList.remove("waiting");
  }
}

/**
 * Presses the button that the server marks as automatic: the computer's move, or the next step.
 * @param {HTMLFormElement} form
 * @param {AbortSignal} signal
 */
function carryOn(form, signal) {
  const button = form.querySelector("[data-automatic]");
  if (button instanceof HTMLButtonElement) {
    setTimeout(() => {
      if (!signal.aborted) {
        button.click();
      }
    }, PAUSE_MS);
  }
}

/**
 * So that a reload or a bookmark finds the same position.
 * @param {HTMLFormElement} form
 */
function keepAddress(form) {
  // Safari limits how often the address may change, so an animation's frames are left out.
  if (form.hasAttribute("data-keeps-address") && !form.querySelector('[aria-busy="true"]')) {
    history.replaceState(null, "", `?${fieldsOf(form)}`);
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {string} message
 */
function complain(form, message) {
  form.querySelector(".problem")?.replaceChildren(message);
}

/**
 * @param {HTMLFormElement} form
 * @returns {URLSearchParams}
 */
function fieldsOf(form) {
  return new URLSearchParams(Array.from(form.querySelectorAll("input"), (input) => [input.name, input.value]));
}
