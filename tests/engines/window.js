// One window of a browser, used as a person would: by pointer and keys.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

import { centreOf, takeAMoment, textOf } from "./in-page.js";
import { until } from "./webdriver.js";

export class Window {
  #session;
  #handle;

  static async open(session, { width, height }) {
    const window = new Window();
    window.#session = session;
    window.#handle = await session.newWindow();
    await window.#resize(width, height);
    return window;
  }

  /** A window's height includes the browser's own bars, so it grows until the page has enough. */
  #resize(width, height) {
    let bars = 0;
    return until(`a page ${height} pixels high`, async () => {
      const outer = await this.#send("/window/rect", { width, height: height + bars });
      const inner = await this.run(() => innerHeight);
      bars = Math.max(0, outer.height - inner);
      return inner === height;
    });
  }

  #send(path, body) {
    return this.#session.send(this.#handle, path, body);
  }

  visit(url) {
    return this.#send("/url", { url });
  }

  /** Calls a function in the page. It goes as text, so it can use nothing from around it. */
  run(script, ...args) {
    return this.#send("/execute/sync", { script: `return (${script}).apply(null, arguments);`, args });
  }

  waitFor(what, script, ...args) {
    return until(what, () => this.run(script, ...args));
  }

  find(selector) {
    return this.waitFor(selector, (wanted) => document.querySelector(wanted) !== null, selector);
  }

  /** Waits until the element's text matches, and gives the text. */
  read(selector, pattern = /./) {
    return until(`${selector} to say ${pattern}`, async () => {
      const text = await this.run(textOf, selector);
      if (!pattern.test(text)) {
        throw new Error(`It says "${text}"`);
      }
      return text;
    });
  }

  /** Presses whatever is on top at the centre of the first match that holds the text `label`. */
  async tap(selector, label = "") {
    const { x, y } = await this.waitFor(`${selector} ${label} to be ready`, centreOf, selector, label);
    await this.run(takeAMoment);
    const actions = [
      { type: "pointerMove", origin: "viewport", x, y },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.#send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async type(selector, text) {
    await this.tap(selector);
    const actions = [...text].flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    await this.#send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** A PNG, in base 64. */
  screenshot() {
    return this.#send("/screenshot");
  }

  async saveScreenshot(path) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, await this.screenshot(), "base64");
  }
}
