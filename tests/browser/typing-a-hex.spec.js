// Typing a hex's label moves the focus to it.

import { HASTY, LAPTOP, elapse, expect, hex, settled, test } from "./support/fixtures.js";

async function open(server, device, settings) {
  const room = await server.openRoom(settings);
  const { cells } = await room.send("start");
  return { room, cells, page: await device({ ...LAPTOP, ...HASTY }, room.url("one-screen")) };
}

test("two digits go to their hex, and a number that is taken goes nowhere", async ({ server, device }) => {
  const { room, cells, page } = await open(server, device, { labels: "numbers" });
  const cellOf = (number) => cells.find(({ letter }) => letter === String(number)).cell;
  for (const number of [12, 21, 25, 2]) {
    await page.keyboard.type(String(number));
    await expect(hex(page, cellOf(number))).toBeFocused();
  }
  await elapse(page, 3000);
  await page.keyboard.type("3");
  await expect(hex(page, cellOf(3))).toBeFocused();

  await room.claim(`${cellOf(12)} ${cellOf(2)}`, "a");
  await page.reload();
  await settled(page);
  const focused = page.locator(".spots :focus");
  await page.keyboard.type("12");
  await expect(focused).toHaveCount(0);
  await page.keyboard.type("20");
  await expect(focused).toHaveAttribute("value", cellOf(20));
  await page.keyboard.type("2");
  await expect(focused).toHaveCount(0);
});

test("a letter and a digit go to that one of its hexes", async ({ server, device }) => {
  const { cells, page } = await open(server, device, { size: 7 });
  const repeats = (letter) => cells.filter((cell) => cell.letter === letter);
  const { letter } = cells.find((cell) => repeats(cell.letter).length > 1);
  await page.keyboard.type(`${letter.toLowerCase()}2`);
  await expect(hex(page, repeats(letter)[1].cell)).toBeFocused();
});
