// A hex's button picks it. Where hexes are smaller than a fingertip, a second tap confirms.

import { byId } from "../dom.js";
import { drawnAt, hexOf, labelOf, steerAmongHexes } from "../hexes.js";
import { onUpdate } from "./fragment.js";
import { offerAmendment } from "./second-thoughts.js";

const FINGERTIP_PX = 44;

const confirm = /** @type {HTMLButtonElement} */ (byId("confirm-pick"));

export function listenForPicks() {
  steerAmongHexes();
  document.addEventListener("click", (event) => {
    const hex = hexOf(event);
    if (hex?.matches(".amends")) {
      event.preventDefault();
      offerAmendment(hex.value);
    } else if (hex && event.detail > 0 && (drawnAt(hex)?.getBoundingClientRect().width ?? 0) < FINGERTIP_PX) {
      event.preventDefault();
      select(hex);
    }
  });
  document.addEventListener("submit", () => select(null));
  onUpdate(() => select(document.querySelector(`.spots [value="${confirm.value}"]:not(.amends)`)));
}

/** @param {HTMLButtonElement | null} hex */
function select(hex) {
  document.querySelector(".hex.selected")?.classList.remove("selected");
  confirm.hidden = !hex;
  confirm.value = hex?.value ?? "";
  if (hex) {
    drawnAt(hex)?.classList.add("selected");
    confirm.textContent = (confirm.dataset.label ?? "").replace("{hex}", labelOf(hex));
  }
}
