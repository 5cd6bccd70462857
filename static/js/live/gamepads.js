// Any button on the first or second gamepad presses that team's buzzer.

const POLL_MS = 8;

/** @type {Set<number>} */
const held = new Set();

window.addEventListener("gamepadconnected", () => setInterval(poll, POLL_MS), { once: true });

document.addEventListener("gamepadpress", (event) => {
  const buzzer = document.querySelector(`[data-gamepad="${/** @type {CustomEvent} */ (event).detail}"]`);
  if (buzzer instanceof HTMLElement) {
    buzzer.click();
  }
});

function poll() {
  const pads = Array.from(navigator.getGamepads()).flatMap((pad) => pad ?? []);
  pads.forEach((pad, place) => {
    if (!pad.buttons.some((button) => button.pressed)) {
      held.delete(pad.index);
    } else if (!held.has(pad.index)) {
      held.add(pad.index);
      // An event, as a key's press is, so that the guard hears of it even when there is no buzzer.
      document.dispatchEvent(new CustomEvent("gamepadpress", { detail: place + 1 }));
    }
  });
}
