import { ON_A_DISPLAY } from "./browser.js";
import { playGames } from "./games.js";

playGames({
  name: "webkit",
  driver: (port) => [...ON_A_DISPLAY, "WebKitWebDriver", `--port=${port}`],
  capabilities: { proxy: { proxyType: "direct" } },
});
