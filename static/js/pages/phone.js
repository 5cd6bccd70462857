import "../live/main.js";
import "../arrows.js";
import { playClips } from "../clips.js";

playClips();
