// A bad link between a page and the server: each request meets the fate that a test has in store.

/** Takes a request to the server whatever has become of the page's side of it. */
export async function deliver(route) {
  const request = route.request();
  const { cookie = "", "content-type": type, "hx-request": htmx = "" } = await request.allHeaders();
  const headers = { cookie, "content-type": type, connection: "close", ...(htmx && { "hx-request": htmx }) };
  const url = request.url().replace(/quiz\.test|localhost/, "127.0.0.1");
  return fetch(url, { method: "POST", headers, body: request.postDataBuffer(), redirect: "manual" });
}

export const pass = (route) => route.continue();
export const drop = (route) => route.abort();
export const dropReply = (route) => deliver(route).then(() => route.abort());
export const stall = () => {};
export const badGateway = (route) => route.fulfill({ status: 502, body: "<h1>Bad gateway</h1>" });
export const signInPage = (route) => route.fulfill({ body: "<h1>Hotel Wi-Fi</h1>" });

/** Posts meet `link.fates` in turn, and then `link.otherwise`. `link.posts` has them all. */
export async function badLink(page, pattern = /commands|flag/) {
  const link = { fates: [], otherwise: pass, posts: [] };
  await page.route(pattern, (route) => {
    if (route.request().method() !== "POST") {
      return route.continue();
    }
    link.posts.push(route);
    return (link.fates.shift() ?? link.otherwise)(route);
  });
  return link;
}

/** Holds back a live page's updates while `updates.held`. It takes a reload to begin. */
export async function slowUpdates(page) {
  const late = [];
  const updates = {
    held: false,
    release() {
      updates.held = false;
      late.splice(0).forEach((send) => send());
    },
  };
  const inTurn = (send) => (updates.held ? late.push(send) : send());
  await page.routeWebSocket(/live/, (socket) => {
    socket.connectToServer().onMessage((message) => inTurn(() => socket.send(message)));
  });
  await page.route(/update$/, (route) => (updates.held ? route.abort() : route.continue()));
  await page.reload();
  return updates;
}
