// How long after the last of 300 answers the console shows them all, in Chromium.
// Run it with `node benches/console.js`, after `cargo build --release`.

import { chromium } from "@playwright/test";

import config from "../tests/browser/playwright.config.js";
import { Server } from "../tests/browser/support/server.js";

const ANSWERS = 300;
const WITHIN_MS = 2000;
const QUESTIONS = 7;

const GAMES = {
  "everyone answers": { voice: "everyone" },
  votes: { voice: "vote" },
  "32 tables": {
    voice: "everyone",
    tournament: { format: "swiss", teams: Array.from({ length: 32 }, (_, team) => `Table ${team}`) },
  },
};

/**
 * @param {Server} server
 * @param {import("@playwright/test").Page} page
 * @param {object} settings
 * @returns {Promise<number[]>} Milliseconds for each question, least first.
 */
async function measure(server, page, settings) {
  const room = await server.openRoom({ size: 7, answers: "typed", ...settings });
  const isTables = "tournament" in settings;
  // One more never answers, so that the question stays open and only the count changes.
  const names = Array.from({ length: ANSWERS + 1 }, (_, number) => `Guest ${number}`);
  const tokens = [];
  for (const name of names) {
    tokens.push(await room.join(name, isTables ? undefined : "a"));
  }
  await room.send("start");
  await page.goto(room.url("host"));
  const times = [];
  for (let question = 0; question < QUESTIONS; question++) {
    await (isTables ? room.send("close") : room.send("pick", { cell: "a1" }));
    await Promise.all(tokens.map((token) => server.call(`/${room.code}`, undefined, token)));
    let lastSent = 0;
    const replies = names.slice(0, ANSWERS).map(async (name, number) => {
      await new Promise((resolve) => setTimeout(resolve, (WITHIN_MS * number) / ANSWERS));
      lastSent = Date.now();
      return (await room.sendAs(name, "answer", { text: `wheelbarrow ${number % 40}` })).seq;
    });
    const seq = Math.max(...(await Promise.all(replies)));
    const shown = await page.waitForFunction(
      (wanted) => Number(document.getElementById("command")?.dataset.seq) >= wanted && Date.now(),
      seq,
    );
    times.push(Number(await shown.jsonValue()) - lastSent);
    await room.send("undo");
  }
  return times.sort((one, other) => one - other);
}

const server = new Server("release");
await server.start();
const browser = await chromium.launch(config.use?.launchOptions);
try {
  for (const [name, settings] of Object.entries(GAMES)) {
    const times = await measure(server, await browser.newPage(), settings);
    console.log(`${name}: median ${times[Math.floor(QUESTIONS / 2)]} ms, slowest ${times.at(-1)} ms`);
  }
} finally {
  await browser.close();
  await server.remove();
}
