// Opens the browser's print dialog from the page's own button.

import { byId } from "../dom.js";

byId("print").addEventListener("click", () => window.print());
