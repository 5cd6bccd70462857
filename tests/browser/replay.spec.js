// Moving through a replay, with its script and without.

import { LAPTOP, expect, press, test } from "./support/fixtures.js";

/** A game of eight moves. */
async function replayAddress(server) {
  const room = await server.openRoom({ size: 4, best_of: 1 });
  await room.send("start");
  await room.claim("d1 c2 b3 a4", "a");
  return `${server.local}/rooms/${room.code}/replay`;
}

test("quick steps all count, and the address keeps the last", async ({ device, server }) => {
  const page = await device(LAPTOP, await replayAddress(server));
  await page.getByRole("link", { name: "Forward" }).click({ clickCount: 3 });
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#caption")).toContainText("Move 4 of 8");
  await expect(page.locator(".readout.current")).toHaveAttribute("data-step", "4");
  await expect(page).toHaveURL(/replay\?series=1&game=1&step=4$/);
  await page.getByRole("slider").fill("8");
  await expect(page.locator("#caption")).toContainText("Game 1 to Amber");
});

test("a step that does not arrive says so, until the next one does", async ({ device, server }) => {
  const page = await device(LAPTOP, await replayAddress(server));
  await page.route("**/replay/step?*", (route) => route.abort(), { times: 1 });
  await press(page, "Forward");
  await expect(page.getByRole("alert")).toContainText("did not get through");
  await press(page, "Forward");
  await expect(page.locator("#caption")).toContainText("Move 2 of 8");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("with JavaScript off, the links and the slider load each move", async ({ device, server }) => {
  const page = await device({ ...LAPTOP, javaScriptEnabled: false }, await replayAddress(server));
  await press(page, "Forward");
  await expect(page.locator("#caption")).toContainText("Move 1 of 8");
  await page.getByRole("slider").press("End");
  await press(page, "Show that move");
  await expect(page.locator("#caption")).toContainText("Move 8 of 8");
  await press(page, "Back");
  await expect(page.locator("#caption")).toContainText("Move 7 of 8");
});
