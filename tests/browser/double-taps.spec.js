// Double-taps every control that can be found, on every page and in every phase.

import { DoubleTapper } from "./support/controls.js";
import { HASTY, LAPTOP, PHONE, expect, test } from "./support/fixtures.js";

const TYPED = { answers: "typed" };
const NO_HOST = { ...TYPED, no_host: true };
const KNOCKOUT = { best_of: 1, tournament: { format: "knockout", teams: ["Owls", "Foxes", "Moles"] } };

const start = (room) => room.send("start");
const ask = (room) => room.sendAs("Cy", "pick", { cell: "b3" });
const miss = (room) => room.send("answer", { text: "wheelbarrow" });
const win = (room) => room.claim("a1 a2 a3 a4", "a");

/** Each is a room's settings, then the moves that lead to it. */
const HOSTS_SCENES = [
  [{}],
  [{ answers: "buzzer" }, start],
  [{ answers: "buzzer" }, start, ask],
  [{ answers: "buzzer", read_first: true }, start, ask],
  [{ seconds: 600 }, start, ask],
  [{ seconds: 600 }, start, ask, (room) => room.send("pause")],
  [{}, start, ask, (room) => room.send("reveal")],
  [TYPED, start, ask, miss],
  [{}, start, (room) => room.claim("b3", "a")],
  [{}, start, (room) => room.send("start_break")],
  [{}, start, win],
  [{ best_of: 1 }, start, win],
  [KNOCKOUT],
  [KNOCKOUT, start, win],
];

const PLAYERS_SCENES = [
  [NO_HOST],
  [{ answers: "buzzer" }, start],
  [{ answers: "buzzer" }, start, ask],
  [TYPED, start, ask],
  [{ ...TYPED, voice: "vote" }, start, ask, (room) => room.sendAs("Cy", "answer", { text: "saucepan" })],
  [NO_HOST, start, ask, (room) => room.sendAs("Cy", "answer", { text: "wheelbarrow" })],
];

const LEADS_SCENES = [
  [NO_HOST],
  [{ ...NO_HOST, seconds: 600 }, start, ask],
  [
    NO_HOST,
    start,
    ask,
    (room) => room.sendAs("Cy", "pass"),
    (room) => room.sendAs("Bo", "answer", { text: "wheelbarrow" }),
    (room) => room.sendAs("Bo", "appeal"),
  ],
];

for (const [name, kind, address, scenes, mustFind] of [
  ["one screen", LAPTOP, "one-screen", HOSTS_SCENES, ["start", "hear_steal", "next", "undo"]],
  ["the console", LAPTOP, "host", HOSTS_SCENES, ["wrong", "shuffle", "end_early", "withdraw&id="]],
  ["a phone", PHONE, "play", PLAYERS_SCENES, ["buzz", "pass", "appeal", "Lock it in"]],
  ["a lead's phone", PHONE, "lead", LEADS_SCENES, ["start", "pause", "review&accept=true"]],
]) {
  test(`a double tap on any control of ${name} is one press`, async ({ server, device }) => {
    test.slow();
    const page = await device({ ...kind, ...HASTY });
    const tapper = await DoubleTapper.on(page);
    for (const [settings, ...moves] of scenes) {
      await tapper.tapAll(async () => {
        const room = await server.openRoom({ size: 4, ...settings });
        await page.request.post(`${server.local}/join`, { form: { code: room.code, name: "Ada", team: 0 }, maxRedirects: 0 });
        await room.join("Bo", "b");
        await room.join("Cy", "a");
        for (const move of moves) {
          await move(room);
        }
        await page.goto(room.url(address));
        return room;
      });
    }
    expect([...tapper.tapped]).toEqual(expect.arrayContaining(mustFind));
  });
}

test("a double tap on any control of the other pages is one press", async ({ server, device }) => {
  test.slow();
  const page = await device({ ...LAPTOP, ...HASTY });
  const tapper = await DoubleTapper.on(page);
  const post = async (path) => (await page.request.post(server.local + path, { maxRedirects: 0 })).headers().location;
  const ownPack = () => post("/packs/new");
  const night = async (part) => {
    const room = await server.openRoom({ size: 4, best_of: 1 });
    await start(room);
    await win(room);
    return `/rooms/${room.code}/${part}`;
  };
  const pages = [
    () => night("").then(() => "/"),
    async () => `/j/${(await server.openRoom()).code}`,
    () => "/setup",
    () => "/history",
    () => night("report"),
    () => night("replay"),
    () => night("delete"),
    ownPack,
    async () => post(`${await ownPack()}/share`),
    async () => post(`${await ownPack()}/delete`).then(() => "/packs"),
    () => "/print",
    () => "/learn/practice?size=4&opponent=friend&swap=true&moves=a1",
    () => "/learn/no-draw",
    () => "/learn/guide",
  ];
  for (const address of pages) {
    await tapper.tapAll(async () => {
      await page.goto(server.local + (await address()));
    });
  }
  await tapper.tapAll(async () => {
    await page.goto(`${server.local}/packs`);
    await page.locator("#text").fill("Which river flows through Lisbon?\tTagus\nWhich flows through Rome?\tTiber");
    await expect(page.locator("#preview button").first()).toBeVisible();
  });
  expect([...tapper.tapped]).toEqual(expect.arrayContaining(["Start a game", "Open the room", "Delete", "Save and play"]));
});
