import "../live/main.js";
import "../live/gamepads.js";
import "../screen/window.js";
import "../arrows.js";
