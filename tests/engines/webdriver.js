// The little of the W3C WebDriver protocol that the games need.

import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MS = 30_000;
const POLL_MS = 50;

/**
 * Asks until `attempt` gives something true, and gives that. A page that is loading may throw.
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T>}
 */
export async function until(what, attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  let cause;
  while (Date.now() < deadline) {
    try {
      const result = await attempt();
      if (result) {
        return result;
      }
    } catch (error) {
      cause = error;
    }
    await pause(POLL_MS);
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}

async function request(method, url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) {
    throw new Error(`${value.error}: ${value.message}`);
  }
  return value;
}

export class Session {
  #url;
  #current;

  static async open(driver, capabilities) {
    await until("the driver to listen", () => request("GET", `${driver}/status`));
    const reply = await request("POST", `${driver}/session`, { capabilities: { alwaysMatch: capabilities } });
    const session = new Session();
    session.#url = `${driver}/session/${reply.sessionId}`;
    session.version = reply.capabilities.browserVersion;
    return session;
  }

  /** Gives the new window's handle. */
  async newWindow() {
    const { handle } = await request("POST", `${this.#url}/window/new`, { type: "window" });
    return handle;
  }

  /** A command with no body is a GET. */
  async send(handle, path, body) {
    if (handle !== this.#current) {
      await request("POST", `${this.#url}/window`, { handle });
      this.#current = handle;
    }
    return request(body ? "POST" : "GET", this.#url + path, body);
  }

  close() {
    return request("DELETE", this.#url);
  }
}
