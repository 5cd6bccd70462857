// Starts an engine's driver and its browser, and ends them both.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { Session } from "./webdriver.js";
import { Window } from "./window.js";

/**
 * @typedef {object} Engine
 * @property {string} name
 * @property {(port: number) => string[]} driver The command that serves WebDriver on `port`.
 * @property {object} capabilities
 * @property {string} [phoneHost] A name for loopback that is not a secure context, if it can be taught one.
 */

/** Goes before the command of an engine that has no headless mode. */
export const ON_A_DISPLAY = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1200x24"];

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

export class Browser {
  #engine;
  #driver;
  #session;
  #folder = mkdtempSync(join(tmpdir(), "letterlock-engine-"));

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  get version() {
    return this.#session.version;
  }

  async start() {
    const port = await freePort();
    const [program, ...args] = this.#engine.driver(port);
    const env = { ...process.env, TMPDIR: this.#folder };
    // In a process group of its own, so that the browser and its display end with it.
    const driver = spawn(program, args, { env, detached: true, stdio: ["ignore", "ignore", "pipe"] });
    await once(driver, "spawn").catch((cause) => {
      throw new Error(`${program} did not start. docs/browsers.md says what to install.`, { cause });
    });
    this.#driver = driver;
    process.once("SIGINT", () => this.stop().finally(() => process.exit(130)));

    // Browsers chatter, so what they say is shown only when they fail to start, or crash.
    let said = "";
    driver.stderr.on("data", (text) => (said += text));
    driver.on("exit", (code) => code && console.error(`${program} ended with status ${code}.\n${said}`));
    this.#session = await Session.open(`http://127.0.0.1:${port}`, this.#engine.capabilities).catch((cause) => {
      throw new Error(`${this.#engine.name} did not start: ${cause.message}\n${said}`, { cause });
    });
  }

  open(size) {
    return Window.open(this.#session, size);
  }

  async stop() {
    // A browser that has crashed cannot be closed, and its driver must end all the same.
    await this.#session?.close().catch(() => {});
    if (this.#driver?.exitCode === null && this.#driver.signalCode === null) {
      process.kill(-this.#driver.pid);
      await once(this.#driver, "exit");
    }
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
