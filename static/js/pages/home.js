import "../arrows.js";
