// Presses that nobody meant are ignored, with a word of why, and every other press counts.

import { HASTY, LAPTOP, PHONE, control, elapse, expect, headline, hex, press, settled, test } from "./support/fixtures.js";

const HASTY_PHONE = { ...PHONE, ...HASTY };
const HASTY_LAPTOP = { ...LAPTOP, ...HASTY };

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Nothing is on its way, and the room is where it was. */
async function expectNoMove(page, room, phase) {
  await expect(page.locator("#outbox > *")).toHaveCount(0);
  expect((await room.view()).phase).toBe(phase);
}

test("a double tap on a hex does not buzz, and anyone else may buzz the instant the buzzer is there", async ({ server, player }) => {
  const room = await server.openRoom({ answers: "buzzer" });
  await room.send("start");
  const [picker, rival] = [await player(room.code, "Ada", "Amber", HASTY_PHONE), await player(room.code, "Bo", "Blue", HASTY_PHONE)];
  await Promise.all([picker, rival].map(settled));
  const point = await middleOf(hex(picker, "c3"));
  await picker.touchscreen.tap(...point);
  await expect(control(picker, "BUZZ")).toBeVisible();
  await elapse(picker, 200);
  await picker.touchscreen.tap(...point);
  await expect(picker.locator("#ignored")).toHaveText("Repeated press ignored.");
  await expectNoMove(picker, room, "buzzing");

  await control(rival, "BUZZ").tap();
  await expect(headline(picker)).toContainText("buzzed first");
  expect((await room.view()).turn).toBe("b");
});

test("a finger that drums on the buzzer's place is held up for only a moment", async ({ server, player }) => {
  const room = await server.openRoom({ answers: "buzzer" });
  await room.send("start");
  const phone = await player(room.code, "Bo", "Blue", HASTY_PHONE);
  await settled(phone);
  const point = await middleOf(phone.locator("#c3"));
  await phone.touchscreen.tap(...point);
  await room.send("pick", { cell: "a1" });
  await expect(control(phone, "BUZZ")).toBeVisible();
  for (const gap of [200, 200]) {
    await elapse(phone, gap);
    await phone.touchscreen.tap(...point);
    await expectNoMove(phone, room, "buzzing");
  }
  await elapse(phone, 200);
  await phone.touchscreen.tap(...point);
  await expect(headline(phone)).toContainText("buzzed first");
});

test("taps meant for a buzzer that has just gone pick no hex, however long they go on", async ({ server, player }) => {
  const room = await server.openRoom({ answers: "buzzer" });
  await room.send("start");
  await room.send("pick", { cell: "a1" });
  const phone = await player(room.code, "Bo", "Blue", HASTY_PHONE);
  await settled(phone);
  await room.send("award", { team: null });
  const point = await middleOf(hex(phone, "c3"));
  for (let taps = 0; taps < 4; taps++) {
    await elapse(phone, 400);
    await phone.touchscreen.tap(...point);
    await expect(phone.locator("#ignored")).toHaveText("The page had just changed, so that was ignored.");
  }
  await expectNoMove(phone, room, "picking");

  await settled(phone);
  await phone.touchscreen.tap(...point);
  await expect(control(phone, "BUZZ")).toBeVisible();
});

test("a control that moves under a finger ignores it, and one that stays put does not", async ({ server, device }) => {
  const room = await server.openRoom();
  await room.join("Ada", "a");
  const host = await device(HASTY_LAPTOP, room.url("host"));
  await settled(host);
  for (const name of ["Bo", "Cy"]) {
    await room.join(name, "a");
  }
  await expect(host.locator("#player-3")).toBeVisible();
  await host.locator('[value="shuffle"]').click();
  await expect(host.locator("#ignored")).toBeVisible();
  await elapse(host, 500);
  await room.join("Di", "a");
  await expect(host.locator("#player-4")).toBeVisible();
  await press(host, "Start the game");
  await expect(headline(host)).toContainText("pick a letter");
  expect((await room.view()).players.map(({ team }) => team)).toEqual(["a", "a", "a", "a"]);
});

test("the rest of an answer typed too late, and its Enter, pick nothing", async ({ server, player }) => {
  const room = await server.openRoom({ answers: "typed" });
  await room.send("start");
  await room.send("pick", { cell: "a1" });
  await room.send("pass");
  const page = await player(room.code, "Bo", "Blue", HASTY_LAPTOP);
  await page.getByLabel("Your answer").pressSequentially("wheel");
  const { cells } = await room.send("award", { team: null });
  await expect(headline(page)).toHaveText("Blue, pick a letter");
  for (const key of ["x", "Backspace", "Space", cells[6].letter, "Enter"]) {
    await elapse(page, 1500);
    await page.keyboard.press(key);
  }
  await expect(page.locator("#ignored")).toContainText("The answer box has closed");
  await expectNoMove(page, room, "picking");

  await settled(page);
  await page.keyboard.press(cells[6].letter);
  await page.keyboard.press("Enter");
  await expect(headline(page)).toHaveText("Blue, your answer?");
});

test("Enter pressed again after a wrong answer never appeals", async ({ server, player }) => {
  const room = await server.openRoom({ answers: "typed", no_host: true });
  await room.join("Bo", "b");
  await room.join("Cy", "a");
  const page = await player(room.code, "Ada", "Amber", HASTY_LAPTOP);
  await room.send("start");
  await room.sendAs("Cy", "pick", { cell: "a1" });
  await page.getByLabel("Your answer").fill("wheelbarrow");
  await settled(page);
  await page.keyboard.press("Enter");
  await expect(control(page, "Appeal")).toBeVisible();
  const { seq } = await room.view();
  for (const gap of [200, 900, 900]) {
    await elapse(page, gap);
    await page.keyboard.press("Enter");
  }
  await expectNoMove(page, room, "stealing");
  expect((await room.view()).seq).toBe(seq);
});

test("a shortcut pressed twice, or Enter held down, acts once", async ({ server, device }) => {
  const room = await server.openRoom({ seconds: 600 });
  await room.send("start");
  await room.send("pick", { cell: "a1" });
  const host = await device(HASTY_LAPTOP, room.url("host"));
  await settled(host);
  await host.keyboard.press("w");
  await expect(headline(host)).toContainText("Steal!");
  await elapse(host, 300);
  await host.keyboard.press("w");
  await expectNoMove(host, room, "stealing");

  await settled(host);
  await control(host, "Pause").focus();
  await host.keyboard.down("Enter");
  await expect(control(host, "Resume")).toBeVisible();
  await settled(host);
  await control(host, "Resume").focus();
  await host.keyboard.down("Enter");
  await expectNoMove(host, room, "stealing");
  expect((await room.view()).clock.running).toBe(false);
});

test("a gamepad that was already being pressed does not win the buzz", async ({ server, device }) => {
  const room = await server.openRoom({ answers: "buzzer" });
  await room.send("start");
  const page = await device(HASTY_LAPTOP, room.url("one-screen"));
  await page.evaluate(() => window.dispatchEvent(new Event("gamepadconnected")));
  const pressPad = (pad) =>
    page.evaluate(async (index) => {
      for (const isDown of [true, false]) {
        const pads = [0, 1].map((one) => ({ index: one, buttons: [{ pressed: isDown && one === index }] }));
        await new Promise((polled) => (navigator.getGamepads = () => (polled(), pads)));
      }
    }, pad);
  await pressPad(0);
  await room.send("pick", { cell: "a1" });
  await expect(page.locator("#buzzer-a")).toBeVisible();
  await elapse(page, 100);
  await pressPad(0);
  await expectNoMove(page, room, "buzzing");
  await pressPad(1);
  await expect(headline(page)).toContainText("Blue buzzed first");
});

test("a replay can be stepped through as fast as a finger likes", async ({ server, device }) => {
  const room = await server.openRoom({ size: 4, best_of: 1 });
  await room.send("start");
  await room.claim("a1 a2 a3 a4", "a");
  const page = await device(HASTY_LAPTOP, room.url("replay"));
  await control(page, "Forward").click({ clickCount: 3 });
  await expect(page.locator("#caption")).toContainText("Move 3 of");
});
