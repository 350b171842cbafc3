// On a slow line, a dialog can arrive after someone has moved on: closed it, opened another, or begun to type in it.
import { clearToast, toast } from "./notices.js";
import { wait } from "./post.js";

// A control whose answer can't be asked for afresh, such as a new private link. It opens however late it comes.
export const SHOWN_ONCE = "[data-shown-once]";
const RETRY_DELAY = 1000;

const dialog = document.getElementById("dialog");

// For each request: its turn, and whether it came from inside the dialog.
const requests = new WeakMap();
let lastTurn = 0;
let turnShown = 0;
let caret = null;

function isUnwanted(ctx) {
  // A command that changed nothing is waiting for an answer to its question.
  if (ctx.request.method === "POST" && !ctx.response.headers.has("X-Revision")) return false;
  const { turn, isFromInside } = requests.get(ctx);
  return turn < turnShown || (isFromInside && !dialog.open);
}

// `repeat` sends a command that has arrived again, which only fetches its answer.
export async function showLostAnswer(repeat) {
  let response = await repeat();
  while (response.status === 503) {
    await wait(RETRY_DELAY);
    response = await repeat();
  }
  if (response.status !== 200) {
    toast("That went through, but its answer was lost. Do it again.");
    return;
  }
  clearToast();
  turnShown = ++lastTurn;
  await htmx.swap({ text: await response.text(), target: dialog, swap: "innerHTML", sourceElement: dialog });
}

function caretInDialog() {
  const field = document.activeElement;
  if (!dialog.contains(field) || !field.id || typeof field.selectionStart !== "number") return null;
  return { id: field.id, value: field.value, start: field.selectionStart, end: field.selectionEnd };
}

// htmx gives the redrawn field the focus, but with the caret before its words.
function putCaretBack() {
  const field = document.activeElement;
  if (field.id === caret?.id && field.value === caret.value) field.setSelectionRange(caret.start, caret.end);
  caret = null;
}

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.target !== dialog) return;
  requests.set(ctx, { turn: ++lastTurn, isFromInside: dialog.contains(ctx.sourceElement) });
});

document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  if (!requests.has(ctx) || ctx.response.status !== 200 || !ctx.text) return;
  if (ctx.sourceElement.matches(SHOWN_ONCE)) {
    turnShown = ++lastTurn;
    return;
  }
  if (isUnwanted(ctx)) {
    event.preventDefault();
    return;
  }
  turnShown = Math.max(turnShown, requests.get(ctx).turn);
  caret = caretInDialog();
});

dialog.addEventListener("htmx:after:settle", ({ target }) => {
  // After the listeners that put unsaved words back.
  if (target === dialog) queueMicrotask(putCaretBack);
});
