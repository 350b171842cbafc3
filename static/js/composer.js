// The fields that messages, whispers and their edits are written in.

// About what fits beside the composer's buttons. Longer text gets a row of its own.
const SHORT = 18;
const CLASH = 409;

// An on-screen keyboard has no Shift+Enter, so there Enter breaks the line.
const isTouchOnly = () => matchMedia("(hover: none) and (pointer: coarse)").matches;

function sends({ key, target, shiftKey, altKey, ctrlKey, metaKey }) {
  if (key !== "Enter" || shiftKey || altKey || !target.matches("[data-message]")) return false;
  return ctrlKey || metaKey || (target.form.matches(".composer") && !isTouchOnly());
}

// On the window, so that a list of suggestions gets the key first. composing.js keeps back a keyboard's own Enter.
addEventListener("keydown", (event) => {
  if (event.defaultPrevented || !sends(event)) return;
  event.preventDefault();
  if (event.target.value.trim() && !event.repeat) event.target.form.requestSubmit();
});

// Once wide, it stays so until it is empty, or it would jump about as a word is corrected.
function makeRoom({ form, value }) {
  if (value.length > SHORT || value.includes("\n")) form.classList.add("wide");
  else if (!value) form.classList.remove("wide");
}

const composer = document.querySelector(".composer");
if (composer) {
  const { text } = composer.elements;
  text.addEventListener("input", () => makeRoom(text));
  composer.addEventListener("reset", () => composer.classList.remove("wide"));
  makeRoom(text);
}

// Whoever picks a speaker is about to write. On a touch screen, the keyboard would spring up unasked.
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement.id === "speakers" && !isTouchOnly()) composer?.elements.text.focus();
});

// The dialog comes back with the other edit on show, and saving/unsent.js puts these words back in it.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const form = ctx.sourceElement;
  if (ctx.response.status !== CLASH || !form.isConnected || !form.dataset.onClash) return;
  htmx.ajax("GET", form.dataset.onClash, "#dialog");
});
