// Follows the room by WebSocket, and by polling whenever there is no socket.

import { byId } from "../dom.js";
import { show, socketPath, updatePath } from "./fragment.js";

const TICK_MS = 700;
const HEARTBEAT_MS = 4000;
const REPLY_WITHIN_MS = 4000;
const RECONNECT_MS = 2000;
/** The seat, the room or the right to host has gone, and the page itself will say which. */
const TURNED_AWAY = [401, 403, 404];

/** @type {WebSocket | null} */
let socket = null;
let socketWorks = false;
let lastHeard = 0;
let awaitingReplySince = 0;
let nextAttempt = 0;
let isPolling = false;

export function stayConnected() {
  connect();
  setInterval(tick, TICK_MS);
  document.addEventListener("htmx:afterRequest", catchUp);
  // A phone that wakes or changes network may hold a socket that only looks alive.
  for (const event of ["online", "offline"]) {
    window.addEventListener(event, startAfresh);
  }
  document.addEventListener("visibilitychange", () => document.hidden || startAfresh());
}

/** Fetches the latest fragment, unless a socket is bringing it anyway. */
async function catchUp() {
  if (socketWorks || isPolling) {
    return;
  }
  isPolling = true;
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), REPLY_WITHIN_MS);
  try {
    const response = await fetch(updatePath, { signal: timeout.signal });
    const html = await response.text();
    if (TURNED_AWAY.includes(response.status)) {
      location.reload();
    } else if (!socketWorks) {
      byId("offline").hidden = response.ok;
      if (response.ok) {
        show(html);
      }
    }
  } catch {
    byId("offline").hidden = socketWorks;
  } finally {
    clearTimeout(timer);
    isPolling = false;
  }
}

function tick() {
  const now = performance.now();
  if (awaitingReplySince && now - awaitingReplySince > REPLY_WITHIN_MS) {
    disconnect();
  }
  if (!socket && now >= nextAttempt) {
    connect();
  }
  if (socketWorks && !awaitingReplySince && now - lastHeard > HEARTBEAT_MS) {
    awaitingReplySince = now;
    socket?.send("");
  }
  catchUp();
}

function connect() {
  const opened = new WebSocket(`${location.origin.replace("http", "ws")}${socketPath}`);
  socket = opened;
  awaitingReplySince = performance.now();
  opened.onclose = disconnect;
  opened.onmessage = ({ data }) => {
    socketWorks = true;
    lastHeard = performance.now();
    awaitingReplySince = 0;
    byId("offline").hidden = true;
    if (data) {
      show(data);
    }
  };
}

function disconnect() {
  if (socket) {
    socket.onclose = null;
    socket.onmessage = null;
    socket.close();
  }
  socket = null;
  socketWorks = false;
  awaitingReplySince = 0;
  // Spread out, so that a whole pub does not come back in the same instant.
  nextAttempt = performance.now() + RECONNECT_MS * Math.random();
}

function startAfresh() {
  disconnect();
  connect();
  catchUp();
}
