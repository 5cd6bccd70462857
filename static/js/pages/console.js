import "../live/main.js";
import "../live/gamepads.js";
import "../arrows.js";
