// A Japanese, Korean or predictive keyboard composes a word in the field before it commits it.
// Changing or moving the field meanwhile cuts the word short, or makes the keyboard type it twice.

// The keyCode of any key that the keyboard used for itself.
const USED_BY_KEYBOARD = 229;
const IS_ANDROID = navigator.userAgent.includes("Android");

let composedField = null;
// Set from the end of one word until it is clear that no other follows at once, as Korean syllables do.
let endingTimer = null;
let waitingActions = [];

export const fieldBeingComposed = () => (composedField?.isConnected ? composedField : null);
export const isComposing = (field) => field === fieldBeingComposed();

// Acts now, or else as soon as the word is finished.
export function afterComposing(action) {
  if (fieldBeingComposed()) waitingActions.push(action);
  else action();
}

function markFinished() {
  clearTimeout(endingTimer);
  endingTimer = null;
  composedField = null;
  const actions = waitingActions;
  waitingActions = [];
  for (const action of actions) action();
}

// Commits the word as it stands. Only a loss of focus makes every keyboard let go of it.
export function finishComposing() {
  const field = composedField;
  if (!field) return;
  if (endingTimer === null && field === document.activeElement) {
    field.blur();
    field.focus({ preventScroll: true });
  }
  markFinished();
}

function isForTheKeyboard(event) {
  // Safari ends the composition first, so there this is the only sign.
  if (event.keyCode === USED_BY_KEYBOARD) return true;
  // On Android any word may be still underlined, and a key that gets through, such as Go, is meant for the page.
  return event.isComposing && !IS_ANDROID;
}

// The Enter that picks a word and the Escape that drops one do nothing else, so no other listener need check.
function keepKeyFromThePage(event) {
  if (!isForTheKeyboard(event)) return;
  event.stopImmediatePropagation();
  const wouldSubmit = event.key === "Enter" && event.target.matches("input, [data-one-line], .composer textarea");
  if (wouldSubmit || event.key === "Escape") event.preventDefault();
}

// Ahead of every listener on the document.
const listen = (type, listener) => addEventListener(type, listener, { capture: true });

listen("keydown", keepKeyFromThePage);
listen("compositionstart", ({ target }) => {
  clearTimeout(endingTimer);
  endingTimer = null;
  composedField = target;
});
listen("compositionend", () => {
  endingTimer ??= setTimeout(markFinished);
});
listen("focusout", markFinished);
// In Safari, a tap on a button leaves the focus in the field.
listen("click", ({ target }) => {
  if (target !== composedField) finishComposing();
});
listen("submit", finishComposing);
listen("beforeunload", finishComposing);
listen("visibilitychange", () => {
  if (document.hidden) finishComposing();
});
