// Run by scripts/check-old-browser, which names a Python that has Qt WebEngine.

import { ON_A_DISPLAY } from "../browser.js";
import { playGames } from "../games.js";

playGames({
  name: "old-chromium",
  driver: (port) => [...ON_A_DISPLAY, process.env.QT_PYTHON, "tests/engines/old-chromium/driver.py", String(port)],
  capabilities: {},
});
