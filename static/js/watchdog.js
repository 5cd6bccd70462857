// For a browser too old to run a live page's scripts: says so, and follows the game by reloading.
// It is written in ES5, which every TV can read.

var RELOAD_MS = 3000;

window.addEventListener("load", function () {
  var note = document.getElementById("plain-mode");
  if (!note || document.documentElement.hasAttribute("data-live")) {
    return;
  }
  note.hidden = false;
  setInterval(function () {
    var focused = document.activeElement;
    var isTyping = focused instanceof HTMLInputElement && focused.value !== "";
    if (!isTyping && !document.querySelector("dialog:target")) {
      location.reload();
    }
  }, RELOAD_MS);
});
