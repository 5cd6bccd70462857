// What every page adds to htmx.

import { defineMorph } from "../morph.js";
import { showProblems } from "../requests.js";

defineMorph();
showProblems();
