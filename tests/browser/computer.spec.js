// Playing the computer, the win-chance meter and the replay.

import { LAPTOP, PHONE, TV, answerTo, codeOf, expect, expectToFit, headline, pick, press, test } from "./support/fixtures.js";

/** The hexes of 4×4, from the short diagonal outwards. */
const PREFERENCE = "c2 b3 d1 a4 b2 c3 c1 b4 d2 a3 b1 c4 a2 d3 a1 d4".split(" ");

async function pickNext(page) {
  const free = await page.locator(".spots button").evaluateAll((hexes) => hexes.map((hex) => hex.value));
  await pick(page, PREFERENCE.find((cell) => free.includes(cell)));
}

async function answerRightly(page) {
  const asked = await page.locator("#question").innerText();
  await page.getByLabel("Your answer").fill(answerTo(asked));
  await press(page, "Lock it in");
  await expect(page.getByLabel("Your answer")).toBeHidden();
}

test("one press leads from the home page to a board, and a friend can join in", async ({ device, server }) => {
  const laptop = await device(LAPTOP, server.local);
  await press(laptop, "Play the computer");
  await expect(headline(laptop)).toHaveText("Humans, pick a letter");
  await expect(laptop.locator("#meter")).toContainText("%");
  await expectToFit(laptop, { vertically: true });

  const phone = await device(PHONE, `${server.wifi}/j/${codeOf(laptop)}`);
  await phone.getByLabel("Your name").fill("Friend");
  await press(phone, "Join");
  await phone.waitForURL(/play$/);
  await expectToFit(phone);
  await pick(phone, "c3");
  await expect(laptop.getByLabel("Your answer")).toBeFocused();
  await expectToFit(laptop, { vertically: true });

  await press(laptop, "Pass");
  await expect(headline(phone)).toHaveText("Computer tries for a steal…");
  await laptop.keyboard.press("Backspace");
  await expect(headline(phone)).toHaveText("Computer is choosing…");
});

test("a solo game is played to its end", async ({ device, server }) => {
  test.setTimeout(180_000);
  const page = await device(LAPTOP, `${server.local}/setup?hosting=computer&size=4&best_of=1&pack=words&taker_picks=true`);
  await page.getByRole("radio", { name: "Easy Knows" }).check();
  await press(page, "Open the room");

  // Whoever takes a hex picks next, so the computer gets the pick only after a pass.
  await pick(page, "a1");
  await press(page, "Pass");
  await expect(headline(page)).toHaveText("Computer is thinking…", { timeout: 15_000 });
  const ours = /Humans(, pick|, your answer| can take)|win/;
  for (;;) {
    await expect(headline(page)).toHaveText(ours, { timeout: 90_000 });
    const line = await headline(page).innerText();
    if (line.includes("win")) {
      break;
    }
    if (line.includes("pick")) {
      await pickNext(page);
    }
    await answerRightly(page);
  }
  await expect(page.locator(".chain")).toBeVisible();
  await expect(page.locator("#meter")).toContainText("100%");
  // The page solves every position of the game, which is slow in a debug build.
  await page.getByRole("link", { name: "Watch the replay" }).click({ timeout: 90_000 });
  await expect(page.locator("#caption")).toContainText("First pick to Humans");
});

test("the host hides the meter, and afterwards scrubs through the replay", async ({ device, server }) => {
  const host = await device(LAPTOP, `${server.local}/setup?hosting=console&size=4&best_of=1&pack=words`);
  await press(host, "Open the room");
  const screen = await device(TV, `${server.local}/rooms/${codeOf(host)}/screen`);
  await press(host, "Start the game");
  await expect(screen.locator("#meter")).toContainText("%");
  await press(host, "More");
  await press(host, "Hide the meter");
  await expect(screen.locator("#meter")).toBeHidden();

  for (const cell of ["d1", "a1", "c2", "d4", "b3", "a2", "a4"]) {
    await pick(host, cell);
    await press(host, "Correct");
  }
  await host.getByRole("link", { name: "Watch the replay" }).click();
  const caption = host.locator("#caption");
  await expect(caption).toContainText("Move 0 of 14");
  await host.getByRole("link", { name: "Forward" }).click();
  await expect(caption).toContainText("Amber picked");
  await host.keyboard.press("ArrowRight");
  await expect(host.locator("#d1")).toHaveClass(/claimed amber/);
  await host.getByRole("link", { name: "Turning point" }).click();
  await expect(host.locator(".readout.current")).toHaveAttribute("data-step", await host.locator(".turning").getAttribute("data-to"));
  await host.getByRole("slider").fill("14");
  await expect(caption).toContainText("Game 1 to Amber");
  await expect(host.locator(".readout.current")).toContainText("100%");
  await host.reload();
  await expect(host.locator(".chain")).toBeVisible();
  await expectToFit(host, { vertically: true });
});
