// Games played from phones, over plain HTTP.

import { LAPTOP, PHONE, answer, answerTo, caughtUp, codeOf, expect, expectToFit, headline, hexCalled, pick, press, test } from "./support/fixtures.js";

const DIAGONAL = ["d1", "c2", "b3", "a4"];

async function fourPhones(player, code) {
  const phones = [];
  for (const name of ["One", "Two", "Three", "Four"]) {
    phones.push(await player(code, name));
  }
  expect(await phones[0].evaluate(() => isSecureContext)).toBe(false);
  return { amber: [phones[0], phones[2]], blue: [phones[1], phones[3]] };
}

async function answerRightly(phone) {
  await expect(phone.getByLabel("Your answer")).toBeVisible();
  await answer(phone, answerTo(await phone.locator("#question").innerText()).toLowerCase());
}

/** Amber answer their own picks, and steal Blue's. */
async function amberWinByTyping({ amber, blue }, cells) {
  for (const [turn, cell] of cells.entries()) {
    await pick(turn % 2 ? blue[0] : amber[0], cell);
    if (turn % 2) {
      await answer(blue[1], "wheelbarrow");
    }
    await answerRightly(amber[1]);
    await expect(hexCalled(blue[0], new RegExp(`^${cell}, Amber`))).toBeVisible();
  }
}

test("four phones play a typed game, and a wrong answer stays off the screen", async ({ server, device, player }) => {
  const room = await server.openRoom({ answers: "typed", size: 4, best_of: 1 });
  const host = await device(LAPTOP, room.url("host"));
  const screen = await device(LAPTOP, room.url("screen"));
  const teams = await fourPhones(player, room.code);
  await expect(screen.getByText("Four", { exact: true })).toBeVisible();
  await press(host, "Start the game");

  await amberWinByTyping(teams, DIAGONAL.slice(0, 2));
  expect(await screen.content()).not.toContain("wheelbarrow");
  await host.getByRole("button", { name: "Show on screen" }).first().click();
  await expect(screen.getByRole("main").getByText("wheelbarrow")).toBeVisible();
  await press(host, "Accept it");
  await expect(hexCalled(screen, "c2, Blue")).toBeVisible();
  await press(host, "Undo");

  await amberWinByTyping(teams, DIAGONAL.slice(2));
  await expect(headline(screen)).toHaveText("Amber win!");
});

test("four phones play a buzzer game, with one winner on every screen", async ({ server, device, player }) => {
  const room = await server.openRoom({ answers: "buzzer", size: 4, best_of: 1, read_first: true });
  const host = await device(LAPTOP, room.url("host"));
  const { amber, blue } = await fourPhones(player, room.code);
  await press(host, "Start the game");
  for (const [turn, cell] of DIAGONAL.entries()) {
    await pick(turn % 2 ? blue[0] : amber[0], cell);
    await amber[0].getByRole("button", { name: "Wait…" }).tap();
    await expect(amber[0].getByText("Too early")).toBeVisible();
    await press(host, "Go");
    await blue[1].getByRole("button", { name: "BUZZ" }).tap();
    for (const page of [host, ...amber, ...blue]) {
      await expect(headline(page)).toHaveText("Four buzzed first for Blue");
    }
    await press(host, "Correct");
  }
  await expect(headline(amber[1])).toHaveText("Blue win!");
});

test("four phones play with no host and no screen, and settle an appeal", async ({ server, device, player }) => {
  const room = await server.openRoom();
  const pairing = await (await fetch(room.url("pairing"), { method: "POST" })).text();
  const lead = await device(PHONE, server.wifi + /\/pair\/[\w-]+/.exec(pairing)[0]);
  await expect(lead.getByRole("button", { name: "Start a game" })).toBeVisible();
  await lead.goto(`${server.wifi}/setup?pack=words&size=4&best_of=1&seconds=0`);
  await lead.getByRole("radio", { name: /^No host/ }).check();
  await press(lead, "Open the room");
  await lead.getByLabel("Your name").fill("Lead");
  await press(lead, "Join");
  await expect(lead.locator("#my-name")).toBeVisible();
  const others = [];
  for (const name of ["Two", "Three", "Four"]) {
    others.push(await player(codeOf(lead), name));
  }
  const teams = { amber: [lead, others[1]], blue: [others[0], others[2]] };
  await press(lead, "Start the game");

  await amberWinByTyping(teams, DIAGONAL.slice(0, 2));
  await press(teams.blue[0], "Appeal");
  await expect(lead.locator("#review")).toContainText("wheelbarrow");
  await press(lead, "No");
  await amberWinByTyping(teams, DIAGONAL.slice(2));
  await expect(headline(teams.blue[1])).toHaveText("Amber win!");
});

test("a half-typed answer outlasts a join, a reload, no signal and a restart", async ({ server, player }) => {
  const room = await server.openRoom({ answers: "typed" });
  const phone = await player(room.code, "Sam");
  await room.send("start");
  await pick(phone, "c3");
  const field = phone.getByLabel("Your answer");
  await field.fill("half");
  await field.press("ArrowLeft");

  await server.call(`/${room.code}/players`, { name: "Latecomer" });
  await caughtUp(room, phone);
  await phone.keyboard.type("-");
  await expect(field).toHaveValue("hal-f");

  await phone.reload();
  await phone.context().setOffline(true);
  await expect(phone.getByText("Offline")).toBeVisible();
  await server.restart();
  await phone.context().setOffline(false);
  await expect(phone.getByText("Offline")).toBeHidden();
  await expect(field).toHaveValue("hal-f");

  await room.send("skip");
  await expect(field).toHaveValue("");
  await answerRightly(phone);
  await expect(phone.getByRole("main").getByText("correct!")).toBeVisible();
  await phone.reload();
  await expect(phone.getByRole("main").getByText("correct!")).toBeVisible();
  expect((await room.view()).players.map(({ name }) => name)).toEqual(["Sam", "Latecomer"]);
});

test("a phone with blocked sockets and a wrong clock still plays and counts down", async ({ server, player }) => {
  const room = await server.openRoom({ answers: "typed", seconds: 300 });
  const phone = await player(room.code, "Sam");
  await phone.routeWebSocket(/live/, (socket) => socket.close());
  await phone.clock.setSystemTime(Date.now() + 10 * 60_000);
  await phone.reload();
  await room.send("start");
  await pick(phone, "c3");
  await expect(phone.locator("#countdown b")).toHaveText(/^29\d$/);
  await answerRightly(phone);
  await expect(hexCalled(phone, "c3, Amber")).toBeVisible();
});

test("on 7×7 a narrow phone confirms its pick with a second tap", async ({ server, player }) => {
  const room = await server.openRoom({ size: 7 });
  const phone = await player(room.code, "W".repeat(24), "Amber", { ...PHONE, viewport: { width: 360, height: 640 } });
  await room.send("start");
  await pick(phone, "d4");
  await expectToFit(phone);
  expect((await room.view()).phase).toBe("picking");
  await phone.getByRole("button", { name: /^Pick / }).tap();
  await expect(phone.locator("#question")).toBeVisible();
});
