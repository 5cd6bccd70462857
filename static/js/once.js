// Gives a form an id as it is sent. The server acts once for each id, so a form may be sent again.

/**
 * What each form held when it was last sent, and the id that went with it.
 * @type {WeakMap<HTMLFormElement, { content: string, id: string }>}
 */
const sent = new WeakMap();
/** Coming back to a page and pressing its button again is meant. */
let visit = 0;

export function sendFormsOnce() {
  window.addEventListener("pageshow", (event) => (visit += Number(event.persisted)));
  window.addEventListener("submit", ({ target: form, defaultPrevented }) => {
    if (form instanceof HTMLFormElement && form.getAttribute("method") === "post" && !defaultPrevented) {
      form.setAttribute("action", addressFor(form, form.getAttribute("action") ?? location.href));
    }
  });
  document.addEventListener("htmx:configRequest", (event) => {
    const request = /** @type {CustomEvent<import("htmx.org").HtmxRequestConfig>} */ (event).detail;
    if (request.elt instanceof HTMLFormElement && request.elt.matches("[data-once]")) {
      request.path = addressFor(request.elt, request.path);
    }
  });
}

/** A phone on plain HTTP has no `crypto.randomUUID`. */
export function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16)).join("-");
}

/**
 * @param {string} address
 * @param {string} id
 * @returns {string}
 */
export function withId(address, id) {
  const url = new URL(address, location.href);
  url.searchParams.set("once", id);
  return url.pathname + url.search;
}

/**
 * @param {HTMLFormElement} form
 * @param {string} address
 * @returns {string}
 */
function addressFor(form, address) {
  const fields = Array.from(new FormData(form), ([name, value]) => [name, describe(value)]);
  const content = JSON.stringify([visit, fields]);
  const last = sent.get(form);
  // The server's own id may have gone already, in a press before this script had loaded.
  const unchanged = last ? last.content === content && last.id : new URL(address, location.href).searchParams.get("once");
  const id = unchanged || newId();
  sent.set(form, { content, id });
  return withId(address, id);
}

/** @param {FormDataEntryValue} value */
function describe(value) {
  return typeof value === "string" ? value : value.name && [value.name, value.size, value.lastModified];
}
