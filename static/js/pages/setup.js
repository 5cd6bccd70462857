import "../arrows.js";
import "../swatches.js";
