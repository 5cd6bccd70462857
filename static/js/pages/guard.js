// Loaded as a blocking script, since the second half of a double click may land on a new page at once.

import { guardPresses } from "../guard/main.js";

guardPresses();
