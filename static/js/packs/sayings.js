// The sentences that a page hands to its script, as the data attributes of #sayings.

import { byId } from "../dom.js";

/**
 * @param {string} name
 * @param {Record<string, string | number>} values For the places that the sentence marks with braces.
 * @returns {string}
 */
export function say(name, values = {}) {
  const sentence = byId("sayings").dataset[name] ?? "";
  return sentence.replace(/\{(\w+)\}/g, (_, place) => String(values[place]));
}
