import "../live/main.js";
import "../arrows.js";
