// The swap styles `morph` and `morph:innerHTML`, which keep the focus, open sheets and half-typed text.

import { Idiomorph } from "idiomorph";

export function defineMorph() {
  htmx.defineExtension("morph", {
    isInlineSwap: (style) => style === "morph",
    handleSwap(style, target, fragment) {
      if (!style.startsWith("morph") || !(target instanceof Element)) {
        return false;
      }
      const morphStyle = style === "morph" ? "outerHTML" : "innerHTML";
      const content = /** @type {DocumentFragment} */ (fragment).children;
      Idiomorph.morph(target, content, { morphStyle, callbacks: { beforeNodeMorphed, beforeAttributeUpdated } });
      return [target];
    },
  });
}

/**
 * A field that the server draws as before keeps what has been typed or chosen in it.
 * @param {Node} old
 * @param {Node} fresh
 * @returns {boolean}
 */
function beforeNodeMorphed(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element && old.matches("input, select, textarea"))) {
    return true;
  }
  // Not isEqualNode, since a password manager may have added attributes of its own.
  const drawn = [...fresh.getAttributeNames(), "value", "checked", "disabled"];
  return old.innerHTML !== fresh.innerHTML || drawn.some((name) => old.getAttribute(name) !== fresh.getAttribute(name));
}

/**
 * @param {string} name
 * @returns {boolean}
 */
function beforeAttributeUpdated(name) {
  return name !== "open";
}
