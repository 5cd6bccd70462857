import "../live/main.js";
import "../live/gamepads.js";
import "../arrows.js";
import { playClips } from "../clips.js";

playClips();
