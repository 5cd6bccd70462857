// Pairing should take one scan and no tap.

const button = document.querySelector("form[data-send-at-once] button");
if (button instanceof HTMLButtonElement) {
  button.click();
}
