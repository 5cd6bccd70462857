// The longest that people can write, on the smallest that they might show it.

import { addPicturePack } from "../engines/picture-pack.js";
import { LAPTOP, PHONE, TV, caughtUp, control, expect, expectToFit, headline, pick, test, throughBuzzerGame } from "./support/fixtures.js";

const SCREENS = [TV.viewport, { width: 1280, height: 720 }, LAPTOP.viewport];
const SIDEWAYS = [{ width: 844, height: 340 }, { width: 667, height: 320 }, { width: 932, height: 430 }];
const WHOLLY = { ratio: 0.99 };

const longNames = (count) => Array.from({ length: count }, (_, index) => `The Wandering Wombats ${index + 10}`);

async function atEachSize(page, sizes, check) {
  for (const size of sizes) {
    await page.setViewportSize(size);
    await check();
  }
}

/** Runs in the page: the names that end in an ellipsis, or are cut off without one. */
function cutNames(scope) {
  const isCut = (name) => {
    const { left, right, bottom } = name.getBoundingClientRect();
    for (let box = name.parentElement; box; box = box.parentElement) {
      const edge = box.getBoundingClientRect();
      // Letters may hang a little below a tight line.
      const isBeyond = left < edge.left - 1 || right > edge.right + 1 || bottom > edge.bottom + 5;
      if (isBeyond && getComputedStyle(box).overflowX !== "visible") {
        return true;
      }
    }
    return false;
  };
  return [...document.querySelectorAll(`${scope} .team bdi`)].filter(isCut).map((name) => name.textContent);
}

test("the check for fit notices one pixel outside the live part", async ({ server, device }) => {
  const room = await server.openRoom();
  const screen = await device(TV, room.url("screen"));
  await expectToFit(screen, { vertically: true });
  await screen.locator("#announcer").evaluate((announcer) => (announcer.style.top = "auto"));
  await expect(expectToFit(screen, { vertically: true })).rejects.toThrow();
});

for (const [format, count] of [["knockout", 4], ["knockout", 8], ["knockout", 16], ["round_robin", 8], ["round_robin", 16]]) {
  test(`long names are whole in a ${format} of ${count}`, async ({ server, device }) => {
    const room = await server.openRoom({ size: 4, best_of: 1, tournament: { format, teams: longNames(count) } });
    const screen = await device(TV, room.url("one-screen"));
    const check = async () => {
      await expectToFit(screen, { vertically: true });
      // Sixteen teams leave a 4:3 screen no room for every letter of their standings.
      const isCrowded = count === 16 && screen.viewportSize().width === LAPTOP.viewport.width;
      expect(await screen.evaluate(cutNames, isCrowded ? "#up-next" : "main")).toEqual([]);
      const bottoms = await screen.locator("#standings .team").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().bottom));
      expect(Math.max(...bottoms)).toBeLessThan((await screen.locator("#coming").boundingBox()).y);
    };
    await atEachSize(screen, SCREENS, check);

    if (format === "knockout") {
      for (let match = 0; match < count - 2; match++) {
        await room.send("start");
        await room.claim("d1 c2 b3 a4", "a");
      }
      await room.send("show_standings");
      await caughtUp(room, screen);
      await atEachSize(screen, SCREENS, check);
    }
  });
}

test("long names fit every phase of a game on one screen", async ({ server, device }) => {
  const room = await server.openRoom({ size: 4, best_of: 1, answers: "buzzer", seconds: 600, teams: { a: "W".repeat(24), b: longNames(1)[0] } });
  const screen = await device(TV, room.url("one-screen"));
  for (const next of [
    () => room.send("lock", { locked: false }),
    ...throughBuzzerGame(room),
  ]) {
    await next();
    await caughtUp(room, screen);
    await atEachSize(screen, SCREENS, () => expectToFit(screen, { vertically: true }));
  }
});

test("the longest break message leaves the heading, the clock and the scores on the screen", async ({ server, device }) => {
  const [a, b] = longNames(2);
  const room = await server.openRoom({ teams: { a, b } });
  await room.send("start");
  const screen = await device(TV, room.url("one-screen"));
  const sentence = "Warm samosas and mulled wine are waiting downstairs, and the raffle will be drawn when we all come back. ".repeat(2);
  for (const message of [sentence.slice(0, 120), "W".repeat(120), "W".repeat(40)]) {
    await room.send("start_break", { message });
    await caughtUp(room, screen);
    await atEachSize(screen, SCREENS, () => expectToFit(screen, { vertically: true }));
  }
});

test.describe("with a long question and a picture", () => {
  test.beforeEach(async ({ server }) => {
    addPicturePack(server);
    await server.restart();
  });

  test("a console held sideways shows the question and its answer beside the rulings", async ({ server, device }) => {
    for (const pack of ["words", "pictures"]) {
      const room = await server.openRoom({ pack, size: 4, seconds: 600 });
      await room.send("start");
      const host = await device({ ...PHONE, viewport: SIDEWAYS[0] }, room.url("host"));
      await pick(host, "a4");
      await expect(headline(host)).toContainText("your answer?");
      await atEachSize(host, SIDEWAYS, async () => {
        for (const part of [host.locator("#question"), host.locator("#secret"), control(host, "Correct")]) {
          await expect(part).toBeInViewport(WHOLLY);
        }
        const [question, answer] = [await host.locator("#question").boundingBox(), await host.locator("#secret").boundingBox()];
        expect(question.y + question.height).toBeLessThanOrEqual(answer.y);
        await expectToFit(host);
      });
    }
  });

  test("a console held sideways keeps Start and Go in view", async ({ server, device }) => {
    const room = await server.openRoom({ pack: "pictures", read_first: true });
    const host = await device({ ...PHONE, viewport: SIDEWAYS[1] }, room.url("host"));
    await expect(control(host, "Start the game")).toBeInViewport(WHOLLY);
    await room.send("start");
    await room.send("pick", { cell: "a1" });
    await expect(control(host, "Go")).toBeInViewport(WHOLLY);
  });

  test("the whole buzzer is in view, clear of the picture", async ({ server, player }) => {
    const room = await server.openRoom({ pack: "pictures", answers: "buzzer", seconds: 600 });
    const phone = await player(room.code, "Ada");
    await room.send("start");
    await room.send("pick", { cell: "a1" });
    const [buzzer, picture] = [phone.locator("#buzzer button"), phone.locator(".picture")];
    await expect(picture).toHaveJSProperty("naturalWidth", 512);
    await atEachSize(phone, [{ width: 390, height: 760 }, { width: 360, height: 640 }, SIDEWAYS[0]], async () => {
      await expect(buzzer).toBeInViewport(WHOLLY);
      const { y, height } = await picture.boundingBox();
      expect(y + height).toBeLessThan((await buzzer.boundingBox()).y);
    });
    await atEachSize(phone, [{ width: 320, height: 480 }], () => expect(buzzer).toBeInViewport(WHOLLY));
  });
});
