// A few words over the page, which take no press and close nothing.

/** @type {Record<string, number>} */
const timers = {};

/**
 * @param {string} id A toast replaces the one with the same id.
 * @param {string} message
 * @param {number} [forMs] Without it, the toast stays until it is hidden.
 */
export function showToast(id, message, forMs) {
  const toast = document.getElementById(id) ?? Object.assign(document.createElement("p"), { id, className: "toast" });
  toast.setAttribute("role", "status");
  // An open dialog covers everything that is not in it.
  const place = document.querySelector("dialog[open]") ?? document.body;
  if (toast.parentElement !== place) {
    place.append(toast);
  }
  if (toast.textContent !== message) {
    toast.textContent = message;
  }
  clearTimeout(timers[id]);
  if (forMs) {
    timers[id] = setTimeout(() => hideToast(id), forMs);
  }
}

/** @param {string} id */
export function hideToast(id) {
  document.getElementById(id)?.remove();
}
