import { LAPTOP, PHONE, expect, expectToFit, headline, hex, pick, press, test } from "./support/fixtures.js";

const REPLY = "**/learn/practice/reply";
/** Red holds column a; everything else is blue. */
const RED_WALL = "RBBB".repeat(4);

function stones(page) {
  return page.locator(".hex.claimed");
}

/** Every click is made before the first one's answer can arrive. */
function clickAtOnce(page, cells) {
  return page.evaluate((names) => {
    for (const name of names) {
      document.querySelector(`.spots [value="${name}"]`).click();
    }
  }, cells);
}

test("a visitor plays the computer to the end, with a hint, an undo and a reload", async ({ device, server }) => {
  const page = await device(PHONE, `${server.wifi}/rules`);
  await page.getByRole("link", { name: "Learn Hex" }).click();
  await expect(page.getByRole("radio", { name: "Hard" })).toBeChecked();
  await expect(page.getByLabel("Swap rule")).not.toBeChecked();
  await page.getByRole("radio", { name: "4×4" }).check();
  await press(page, "New game");
  await expect(page.locator(".hex")).toHaveCount(16);
  await expectToFit(page);

  await pick(page, "a1");
  await expect(stones(page)).toHaveCount(2);
  await page.reload();
  await expect(stones(page)).toHaveCount(2);
  await press(page, "Undo your turn");
  await expect(stones(page)).toHaveCount(0);

  // The first player wins 4×4, so following every hint beats even Hard.
  while ((await headline(page).textContent()) === "Your move") {
    await press(page, "Hint");
    await pick(page, await page.locator(".hex.vital").getAttribute("id"));
    await expect(page.locator(".hex.vital")).toHaveCount(0);
    await expect(headline(page)).not.toHaveText(/thinking/);
  }
  await expect(headline(page)).toHaveText("You win!");
  await expect(page.locator(".chain")).toHaveCount(1);
  await press(page, "Play again");
  await expect(stones(page)).toHaveCount(0);
});

test("a move shows while the computer thinks, and can be taken back meanwhile", async ({ device, server }) => {
  const page = await device(LAPTOP, `${server.wifi}/learn/practice`);
  await page.route(REPLY, () => {});
  const asked = page.waitForRequest(REPLY);
  await pick(page, "c3");
  await asked;
  await expect(hex(page, "c3")).toHaveAccessibleName("c3, Red");
  await expect(headline(page)).toHaveText("The computer is thinking");
  await clickAtOnce(page, ["a1"]);
  await press(page, "Undo your turn");
  await expect(headline(page)).toHaveText("Your move");
  await expect(stones(page)).toHaveCount(0);
});

test("a busy computer says so, and the game goes on", async ({ device, server }) => {
  const page = await device(LAPTOP);
  const body = '<p class="problem" role="alert">Too busy.</p>';
  await page.route(REPLY, (route) => route.fulfill({ status: 429, body }), { times: 1 });
  await page.goto(`${server.wifi}/learn/practice?size=4&second=true`);
  await expect(page.getByRole("alert")).toHaveText("Too busy.");
  await press(page, "Try again");
  await expect(headline(page)).toHaveText("Your move");
  await expect(stones(page)).toHaveCount(1);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a double click plays one stone, and the computer answers it", async ({ device, server }) => {
  const page = await device(LAPTOP, `${server.wifi}/learn/practice?size=4&opponent=easy`);
  await clickAtOnce(page, ["a1", "a1", "b1"]);
  await expect(stones(page)).toHaveCount(2);
  await expect(headline(page)).toHaveText("Your move");
  await page.locator(".spots button:not([aria-disabled])").first().dblclick();
  await expect(stones(page)).toHaveCount(4);
  await expect(headline(page)).toHaveText("Your move");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a second click, whenever it comes, never leaves the computer thinking", async ({ device, server }) => {
  const page = await device(LAPTOP);
  for (const moment of ["**/learn/practice?*hex=*", REPLY]) {
    for (const first of ["hex", "swap"]) {
      const position = first === "swap" ? "second=true&swap=true&moves=b2" : "moves=a1-b2";
      await page.goto(`${server.wifi}/learn/practice?size=4&opponent=easy&${position}`);
      const box = await (first === "swap" ? page.locator("#swap") : hex(page, "c3")).boundingBox();
      const click = () => page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
      await page.route(moment, (route) => click().then(() => route.continue()), { times: 1 });
      await click();
      await expect(stones(page)).toHaveCount(first === "swap" ? 2 : 4);
      await expect(headline(page)).toHaveText("Your move");
    }
  }
});

test("a reply that never comes can be asked for again", async ({ device, server }) => {
  const page = await device(LAPTOP);
  await page.route(REPLY, () => {}, { times: 1 });
  await page.goto(`${server.wifi}/learn/practice?size=4&second=true&opponent=easy`);
  await press(page, "Try again");
  await expect(headline(page)).toHaveText("Your move");
});

test("fast clicks are played in order, each on the position that the last one left", async ({ device, server }) => {
  const page = await device(LAPTOP, `${server.wifi}/learn/practice?opponent=friend`);
  await clickAtOnce(page, ["a1", "b2", "b2", "c3", "d4"]);
  await expect(page).toHaveURL(/moves=a1-b2-c3-d4$/);

  await page.goto(`${server.wifi}/learn/no-draw?board=${RED_WALL}`);
  await clickAtOnce(page, ["a1", "b1", "c1", "b1"]);
  await expect(page).toHaveURL(/board=BBRBRBBBRBBBRBBB&/);
});

test("with JavaScript off, practice, the walk and the guide are plain forms", async ({ device, server }) => {
  const page = await device({ ...LAPTOP, javaScriptEnabled: false }, `${server.wifi}/learn/practice?size=4`);
  await pick(page, "a1");
  await press(page, "Let the computer move");
  await expect(stones(page)).toHaveCount(2);
  await press(page, "Hint");
  await expect(page.locator(".hex.vital")).toHaveCount(1);
  await press(page, "Undo your turn");
  await expect(stones(page)).toHaveCount(0);

  await page.goto(`${server.wifi}/learn/no-draw?board=${RED_WALL}`);
  await press(page, "Red has");
  await press(page, "Carry on");
  await expect(headline(page)).toHaveText("Step 2");
  await press(page, "Finish");
  await expect(page.getByRole("status")).toContainText("well spotted");

  await page.goto(`${server.wifi}/learn/guide`);
  await pick(page.locator("#centre"), "c3");
  await expect(page.locator("#centre-status")).toContainText("c3 wins");
  await expect(page.locator("#centre-status")).toBeInViewport();
});

test("friends play by keyboard, with the swap rule", async ({ device, server }) => {
  const page = await device(LAPTOP, `${server.wifi}/learn/practice?opponent=friend&swap=true`);
  await hex(page, "c1").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(headline(page)).toHaveText("Blue to move");
  await expect(hex(page, "c2")).toBeFocused();
  await press(page, "Swap: take Red’s stone");
  await expect(headline(page)).toHaveText("Red to move");
  await expect(hex(page, "b3")).toHaveAccessibleName("b3, Blue");
});

test("the coastline is walked by steps and as an animation, and settles a prediction", async ({ device, server }) => {
  const page = await device(LAPTOP, `${server.wifi}/learn/no-draw?board=${RED_WALL}`);
  await press(page, "Step");
  await press(page, "Step");
  await expect(headline(page)).toHaveText("Step 2");
  await press(page, "Back");
  await expect(headline(page)).toHaveText("Step 1");
  await press(page, "Finish");
  await expect(headline(page)).toHaveText("Red wins");

  await pick(page, "a2");
  await expect(headline(page)).toHaveText("Who has won?");
  await expect(page.locator(".chain")).toHaveCount(0);
  // The walk's next step is held back, so that it cannot end before it is paused.
  await page.route(/walk=play/, () => {});
  const asked = page.waitForRequest(/walk=play/);
  await press(page, "Blue has");
  await asked;
  await press(page, "Pause");
  await expect(page).toHaveURL(/steps=1&guess=blue$/);
  await page.unroute(/walk=play/);
  await press(page, "Play");
  await expect(headline(page)).toHaveText("Blue wins");
  await expect(page.getByRole("status")).toContainText("left at the top right");
  await expect(page.getByRole("status")).toContainText("well spotted");
  await expect(page.locator(".hex.joined.blue")).toHaveCount(4);

  await press(page, "Shuffle 7×7");
  await expect(stones(page)).toHaveCount(49);
  await expect(headline(page)).toHaveText("Who has won?");
});

test("each of the guide's boards answers by itself", async ({ device, server }) => {
  const page = await device(PHONE, `${server.wifi}/learn/guide`);
  await pick(page.locator("#bridge"), "b3");
  await expect(hex(page.locator("#bridge"), "c3")).toHaveAccessibleName("c3, Red");
  await pick(page.locator("#block"), "b3");
  await expect(page.locator("#block")).toContainText("Red can force a way through");
  await pick(page.locator("#centre"), "a1");
  await expect(page.locator("#centre")).toContainText("a1 loses");
  await pick(page.locator("#letter"), "b2");
  await expect(page.locator("#letter")).toContainText("Blue steals it 56% of the time");
  await pick(page.locator("#bridge"), "c1");
  await pick(page.locator("#bridge"), "a5");
  await expect(page.locator("#bridge")).toContainText("Red plays b5 and is through");
  await expectToFit(page);

  await pick(page.locator("#block"), "c3");
  await expect(page.locator("#block")).toContainText("the only move that wins");
  await page.locator("#block").getByRole("link").click();
  await expect(headline(page)).toHaveText("Your move");
  await expect(stones(page)).toHaveCount(5);
});
