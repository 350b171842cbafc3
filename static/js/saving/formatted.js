// The server draws a note's formatted text. Until that catches up with the field, the field shows in its place.

// For each field, the text that was last drawn for it.
const drawnTexts = new WeakMap();

export const noteDrawn = (field, fresh) => drawnTexts.set(field, fresh.defaultValue);

export const fieldInDialog = (url) =>
  [...document.querySelectorAll("#dialog .formatted > textarea")].find((field) => field.dataset.save === url);

// No push reaches a dialog, so there the answer to a save brings the HTML. Text with no formatting has none.
export function drawInDialog(url, text, html) {
  const field = fieldInDialog(url);
  if (!field) return;
  const old = field.parentElement.querySelector(".markdown");
  const hadFocus = old?.contains(document.activeElement);
  old?.remove();
  field.parentElement.insertAdjacentHTML("beforeend", html);
  if (hadFocus) (field.parentElement.querySelector(".markdown a") ?? field).focus();
  drawnTexts.set(field, text);
}

export function markOutdated() {
  for (const field of document.querySelectorAll(".formatted > textarea")) {
    field.toggleAttribute("data-local-ahead", field.value !== (drawnTexts.get(field) ?? field.defaultValue));
  }
}
