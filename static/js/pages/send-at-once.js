// Pairing should take one scan and no tap.

const form = document.querySelector("form[data-send-at-once]");
if (form instanceof HTMLFormElement) {
  form.submit();
}
