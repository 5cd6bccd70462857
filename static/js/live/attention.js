// Tells people who are not looking at the page: by screen reader, and by a phone's vibration.

import { byId } from "../dom.js";
import { onUpdate } from "./fragment.js";

const BUZZ_PATTERN_MS = [120, 60, 120];

/** Each part marked `data-announce` is said once, when its words first appear. */
export function announceChanges() {
  let said = parts().map(wordsOf);
  onUpdate(() => {
    const fresh = parts().filter((part) => !said.includes(wordsOf(part)));
    said = parts().map(wordsOf);
    if (fresh.length > 0) {
      byId("announcer").textContent = "";
      byId("announcer").append(...fresh.map(sentence));
    }
  });
}

export function vibrateWhenWanted() {
  let known = wantedFor();
  onUpdate(() => {
    const wanted = wantedFor();
    if (wanted && wanted !== known) {
      navigator.vibrate?.(BUZZ_PATTERN_MS);
    }
    known = wanted;
  });
}

function wantedFor() {
  return document.querySelector("[data-wanted] #headline")?.textContent;
}

function parts() {
  return Array.from(document.querySelectorAll("[data-announce]"));
}

/** @param {Element} part */
function wordsOf(part) {
  return (part.getAttribute("data-announce") || part.textContent || "").replace(/\s+/g, " ").trim();
}

/** @param {Element} part */
function sentence(part) {
  const paragraph = document.createElement("p");
  paragraph.lang = part.closest("[lang]")?.getAttribute("lang") ?? "";
  paragraph.textContent = wordsOf(part);
  return paragraph;
}
