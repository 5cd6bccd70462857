// Starts a question's sound, on the page that the server has chosen to play it.

import { onUpdate } from "./live/fragment.js";

/** @param {(clip: HTMLAudioElement) => void} [prepare] Is given each clip before it can be heard. */
export function playClips(prepare) {
  /** @type {HTMLAudioElement | null} */
  let known = null;
  onUpdate(() => {
    const clip = openClip();
    if (clip && clip !== known) {
      prepare?.(clip);
      if (clip.hasAttribute("data-plays")) {
        start(clip);
      }
    }
    known = clip;
  });
}

/** @returns {HTMLAudioElement | null} */
export function openClip() {
  return document.querySelector("audio.clip");
}

/**
 * A browser that has had no click yet refuses, so the first one starts it.
 * @param {HTMLAudioElement} clip
 */
async function start(clip) {
  try {
    await clip.play();
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "NotAllowedError")) {
      return;
    }
    const { target } = await nextGesture();
    // Its own button needs no help.
    if (target !== clip && clip.isConnected && clip.played.length === 0) {
      start(clip);
    }
  }
}

/** @returns {Promise<Event>} */
function nextGesture() {
  return new Promise((resolve) => {
    for (const gesture of ["click", "keydown"]) {
      document.addEventListener(gesture, resolve, { once: true });
    }
  });
}
