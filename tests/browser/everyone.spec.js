// Playing without a pointer, without phones, or without seeing the screen.

import { LAPTOP, PHONE, caughtUp, control, expect, expectToFit, headline, hex, hexCalled, pick, press, test, throughBuzzerGame } from "./support/fixtures.js";

function focused(page) {
  return page.locator(":focus");
}

/** Presses a key that makes a move, and waits until the page shows it. */
async function move(page, key) {
  const step = page.locator('#command [name="step"]');
  const before = await step.getAttribute("value");
  await page.keyboard.press(key);
  await expect(step).not.toHaveAttribute("value", before);
}

/** Presses `key` until the focus is on `target`. */
async function steer(page, key, target) {
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) {
      return;
    }
    await page.keyboard.press(key);
  }
  await expect(target).toBeFocused();
}

test("a remote's arrows and OK play a game from the home page, and reach every control", async ({ server, device }) => {
  const page = await device(LAPTOP, server.local);
  await page.keyboard.press("ArrowDown");
  await expect(control(page, "Start a game")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.waitForURL(/one-screen/);
  await page.keyboard.press("Enter");
  for (const cell of ["c1", "c2", "c3", "c4", "c5"]) {
    await expect(focused(page)).toHaveAttribute("name", "cell");
    await steer(page, "ArrowLeft", hex(page, "a1"));
    await steer(page, "ArrowRight", hex(page, cell));
    await move(page, "Enter");
    await expect(control(page, "Hear the other team")).toBeFocused();
    await page.keyboard.press("ArrowRight");
    await move(page, "Enter");
    await expect(control(page, "Amber")).toBeFocused();
    await move(page, "Enter");
  }
  await expect(headline(page)).toHaveText("Amber take game 1");
  await expect(control(page, "Next game")).toBeFocused();
  await move(page, "Enter");

  await steer(page, "ArrowDown", hex(page, "c5"));
  await page.keyboard.press("ArrowDown");
  await expect(page.locator("#controls :focus")).toBeVisible();
  await steer(page, "ArrowLeft", control(page, "Undo"));
  await steer(page, "ArrowLeft", control(page, "Menu"));
  await page.keyboard.press("Enter");
  await steer(page, "ArrowDown", page.getByLabel("Mute"));
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Mute")).toBeChecked();
  await steer(page, "ArrowRight", control(page, "Close"));
  await page.keyboard.press("Enter");
  await expect(control(page, "Menu")).toBeFocused();
});

test("Tab, Enter and the shortcuts play a whole game, and an extra Space awards nothing", async ({ server, device }) => {
  const room = await server.openRoom({ size: 4, best_of: 1 });
  const page = await device(LAPTOP, room.url("one-screen"));
  await move(page, "Space");
  for (const cell of ["a1", "b1", "c1", "d1"]) {
    await steer(page, cell === "a1" ? "Tab" : "ArrowLeft", hex(page, cell));
    await move(page, "Enter");
    await move(page, "Space");
    await move(page, "Space");
    await page.keyboard.press("Space");
    await move(page, "2");
  }
  await expect(headline(page)).toHaveText("Blue win!");
});

test("a player picks and answers by keyboard, and the focus follows their turn", async ({ server, player }) => {
  const room = await server.openRoom({ answers: "typed" });
  const page = await player(room.code, "Ada", "Amber", LAPTOP);
  await page.keyboard.press("ArrowDown");
  await room.send("start");
  await expect(headline(page)).toHaveText("Amber, pick a letter");
  await steer(page, "ArrowRight", hex(page, "c3"));
  await move(page, "Enter");
  await page.keyboard.type((await room.view()).question.answer);
  await move(page, "Enter");
  await expect(hexCalled(page, "c3, Amber")).toBeVisible();
});

test("two keys and two gamepads are buzzers, and the page says which", async ({ server, device }) => {
  const room = await server.openRoom({ answers: "buzzer", read_first: true });
  const page = await device(LAPTOP, room.url("one-screen"));
  await room.send("start");
  const ask = async (cell) => {
    await pick(page, cell);
    await press(page, "Go");
    await expect(headline(page)).toHaveText("Go! Buzz if you know it");
  };
  for (const [cell, key, team] of [["a1", "l", "Blue"], ["a2", "a", "Amber"]]) {
    await ask(cell);
    await expect(page.getByRole("button", { name: `Buzz for ${team}` })).toContainText(`key ${key.toUpperCase()}`);
    await page.keyboard.press(key);
    await expect(headline(page)).toHaveText(`${team} buzzed first`);
    await room.send("correct");
  }

  await ask("a3");
  await page.evaluate(() => {
    const pad = (index, pressed) => ({ index, buttons: [{ pressed: false }, { pressed }] });
    navigator.getGamepads = () => [null, pad(1, false), pad(2, true)];
    window.dispatchEvent(new Event("gamepadconnected"));
  });
  await expect(headline(page)).toHaveText("Blue buzzed first");
});

test("a screen reader hears each turn, question and result once, and never the clock", async ({ server, device }) => {
  const room = await server.openRoom({ seconds: 600 });
  const page = await device(LAPTOP, room.url("screen"));
  await page.locator("#announcer").evaluate((announcer) => {
    window.heard = [];
    const note = () => window.heard.push(...Array.from(announcer.children, (part) => part.textContent));
    new MutationObserver(note).observe(announcer, { childList: true });
  });
  const send = async (type, fields) => {
    await room.send(type, fields);
    const view = await room.view();
    await expect(page.locator("#command")).toHaveAttribute("data-seq", String(view.seq));
    return view;
  };
  await send("start");
  const { question } = await send("pick", { cell: "a1" });
  await expect(page.getByRole("timer")).not.toContainText("600");
  for (const type of ["pause", "resume", "wrong", "correct"]) {
    await send(type);
  }
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toEqual([
      "Amber join top to bottom",
      "Blue join left to right",
      "Amber, pick a letter",
      "Amber, your answer?",
      question.text,
      "Steal! Blue can take it",
      `${question.answer} stolen by Blue`,
      "Blue, pick a letter",
    ]);
});

test("a phone vibrates when its own turn comes, and not for the other team's", async ({ server, player }) => {
  const room = await server.openRoom({ answers: "typed" });
  const phones = [await player(room.code, "Ada", "Amber"), await player(room.code, "Bo", "Blue")];
  for (const phone of phones) {
    await phone.evaluate(() => {
      window.shakes = 0;
      navigator.vibrate = () => ++window.shakes;
    });
  }
  await room.send("start");
  await room.send("lock", { locked: true });
  const { seq } = await room.view();
  for (const phone of phones) {
    await expect(phone.locator("#command")).toHaveAttribute("data-seq", String(seq));
  }
  expect(await Promise.all(phones.map((phone) => phone.evaluate(() => window.shakes)))).toEqual([1, 0]);
});

test("the theme is dark until switched, and is then set before the page is drawn", async ({ server, device }) => {
  const page = await device({ ...PHONE, colorScheme: "light" }, server.local);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await press(page, "Light theme");
  await page.addInitScript(() => {
    const note = () => (window.firstTheme ??= document.body && (document.documentElement.dataset.theme ?? "none"));
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  await page.goto(`${server.local}/rules`);
  expect(await page.evaluate(() => window.firstTheme)).toBe("light");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
});

test("a whole game fits a tablet held upright", async ({ server, device }) => {
  const room = await server.openRoom({ size: 4, best_of: 1, answers: "buzzer", seconds: 600 });
  const sizes = [{ width: 768, height: 1024 }, { width: 600, height: 900 }];
  const tablets = await Promise.all(sizes.map((viewport) => device({ ...PHONE, viewport }, room.url("one-screen"))));
  for (const next of [
    () => room.send("change_team", { id: 0, name: "The Marvellous Marmosets" }),
    ...throughBuzzerGame(room),
  ]) {
    await next();
    for (const tablet of tablets) {
      await caughtUp(room, tablet);
      await expectToFit(tablet, { vertically: true });
    }
  }
});
