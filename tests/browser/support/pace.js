// How fast a test's presses seem to come. These run in the page, before any script of its own.

/** Playwright is quicker than any person, so each press is stamped ten seconds after the last. */
export function unhurried() {
  for (const type of ["pointerdown", "keydown", "gamepadpress"]) {
    const stamp = (event) => {
      sessionStorage.presses = Number(sessionStorage.presses ?? 0) + 1;
      Object.defineProperty(event, "timeStamp", { value: event.timeStamp + sessionStorage.presses * 10_000 });
    };
    window.addEventListener(type, stamp, { capture: true });
  }
}

/** The page's clocks stand still until the test moves them, however slow the machine. Timers run as usual. */
export function hasty() {
  const now = () => 1000 + Number(sessionStorage.elapsed ?? 0);
  performance.now = now;
  Date.now = () => Date.UTC(2030, 0) + now();
  Object.defineProperty(Event.prototype, "timeStamp", { get: now });
}
