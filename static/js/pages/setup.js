import "../arrows.js";
import "../draft-set-up.js";
import "../swatches.js";
