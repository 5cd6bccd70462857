// Finds a page's controls by looking, and double-taps each of them.

import { elapse, expect, settled } from "./fixtures.js";

const CONTROLS = "a[href], button, summary";

/** Runs in the page. Counts the presses that get as far as a control, across page loads. */
function countPresses() {
  document.addEventListener("pointerdown", ({ x, y }) => (sessionStorage.point = JSON.stringify([x, y])), true);
  const count = ({ target }) => {
    if (target.closest("a[href], button, summary, select, [type=checkbox], [type=radio]")) {
      sessionStorage.reached = Number(sessionStorage.reached) + 1;
    }
  };
  document.addEventListener("click", count, true);
}

/** Runs in the page. Names each control that a finger could press now; those that differ only by number share a name. */
function nameControls(controls) {
  const scope = document.querySelector("dialog[open]") ?? document;
  return controls.map((control) => {
    const isOnOffer = control.checkVisibility() && !control.matches(":disabled, [aria-disabled], [data-repeats]");
    const leadsAway = control.origin && control.origin !== location.origin;
    if (!isOnOffer || leadsAway || !scope.contains(control)) {
      return null;
    }
    if (control.closest(".spots")) {
      // The middle of the board is where a buzzer or a sheet appears.
      return control.value === "b3" ? `hex ${control.className} in ${control.form.getAttribute("id")}` : null;
    }
    const says = control.getAttribute("aria-label") ?? control.textContent;
    const sends = control.getAttribute("name") === "do" && control.value.replace(/colour=\w+/, "");
    return (sends || says).replace(/http\S+/, "address").replace(/[\d\s]+/g, " ").trim();
  });
}

export class DoubleTapper {
  /** The names of the controls that have been double-tapped. */
  tapped = new Set();
  /** Those that open a sheet, which may hold other controls in another scene. */
  #openers = new Set();

  static async on(page) {
    await page.context().addInitScript(countPresses);
    page.on("popup", (popup) => popup.close());
    return Object.assign(new DoubleTapper(), { page });
  }

  /**
   * Double-taps every control not met before, and those in any sheet or fold that one opens.
   * @param setScene Opens the page afresh. For a live page it gives the room.
   * @param opening The controls to press first.
   */
  async tapAll(setScene, opening = []) {
    await this.#open(setScene, opening);
    const found = [...new Set(await this.#names())].filter(Boolean);
    const names = found.filter((name) => !this.tapped.has(name));
    names.forEach((name) => this.tapped.add(name));
    for (const name of found.filter((one) => opening.length === 0 && this.#openers.has(one))) {
      await this.tapAll(setScene, [name]);
    }
    for (const name of names) {
      const room = await this.#open(setScene, opening);
      const opened = this.page.locator("dialog[open], details[open]");
      const [address, wereOpen] = [this.page.url(), await opened.count()];
      await this.#doubleTap(name, room);
      if (this.page.url() === address && (await opened.count()) > wereOpen) {
        if (room && opening.length === 0 && (await this.page.locator("#live dialog[open]").count()) > 0) {
          this.#openers.add(name);
        }
        await this.tapAll(setScene, [...opening, name]);
      }
    }
  }

  async #open(setScene, opening) {
    const room = await setScene();
    await this.#catchUp(room);
    for (const name of opening) {
      await this.#press(name, room);
    }
    return room;
  }

  /** Whatever the first tap causes is on the page by the time of the second. */
  async #doubleTap(name, room) {
    const { page } = this;
    await page.evaluate(() => (sessionStorage.reached = 0));
    await this.#press(name, room);
    const step = (await room?.view())?.step;
    await elapse(page, 200);
    await page.mouse.click(...(await page.evaluate(() => JSON.parse(sessionStorage.point))));
    expect(await page.evaluate(() => sessionStorage.reached), `presses that counted, of two on "${name}"`).toBe("1");
    expect((await room?.view())?.step).toBe(step);
  }

  async #press(name, room) {
    const { page } = this;
    await settled(page);
    await expect.poll(() => this.#names(), `"${name}" is on offer`).toContain(name);
    await page.locator(CONTROLS).nth((await this.#names()).indexOf(name)).click();
    await page.waitForLoadState();
    await this.#catchUp(room);
  }

  async #catchUp(room) {
    // A dialog opens just after its click. A script may instead leave the page, which `evaluate` would not survive.
    await this.page.waitForFunction(() => new Promise((resolve) => setTimeout(resolve, 0, true)));
    await expect(this.page.locator("#outbox > *, .htmx-request")).toHaveCount(0);
    const shown = this.page.locator("#command");
    if (room && this.page.url().includes(room.code) && (await shown.count()) > 0) {
      await expect.poll(async () => (await shown.getAttribute("data-seq")) - (await room.view()).seq).toBe(0);
    }
  }

  #names() {
    return this.page.locator(CONTROLS).evaluateAll(nameControls);
  }
}
