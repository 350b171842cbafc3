// Offers names while one is typed after an @. Keys that a composing keyboard uses never get here (composing.js).
import { announce } from "../announcing.js";
import { finishComposing } from "../composing.js";
import { seatHeaders } from "../post.js";
import { hide, listbox, markCurrent, place, show } from "./listbox.js";
import { matches, plain, startedName } from "./matching.js";

let names = [];
let fetching = null;
// Whether anything has happened at the table since the names were fetched.
let areStale = true;
// The field, the names on offer and which of them is current. Null while the list is closed.
let open = null;
// The text before the @ whose list was closed with Escape, so that typing on doesn't reopen it.
let declinedAfter = null;

async function fetchNames() {
  areStale = false;
  try {
    const response = await fetch(`${document.body.dataset.table}names/`, { headers: seatHeaders() });
    names = (await response.json()).names.map((each) => ({ ...each, plain: plain(each.name) }));
  } catch {
    // A name typed in full works without suggestions.
    areStale = true;
  }
  fetching = null;
}

function close() {
  if (open) hide(open.field);
  open = null;
}

const textBeforeName = (field) => field.value.slice(0, field.selectionStart - startedName(field).length);

function offer(field) {
  const typed = field === document.activeElement ? startedName(field) : null;
  if (typed === null) declinedAfter = null;
  const offered = typed === null || textBeforeName(field) === declinedAfter ? [] : matches(names, typed);
  // With nothing left to add, Enter is free to send.
  const isComplete = offered.length === 1 && offered[0].plain === plain(typed);
  if (offered.length === 0 || isComplete) {
    close();
    return;
  }
  if (!open) announce("Names suggested. Choose with the arrow keys and Enter.");
  open = { field, offered, current: 0 };
  show(field, offered);
  markCurrent(field, 0);
}

export async function suggest(field) {
  const typed = startedName(field);
  const isNewName = typed !== null && (typed.length < 2 || names.length === 0);
  if (areStale && isNewName) fetching ??= fetchNames();
  if (!open) await fetching;
  offer(field);
}

function choose(index) {
  const { field, offered } = open;
  finishComposing();
  const typed = startedName(field);
  close();
  if (typed === null) return;
  const caret = field.selectionStart;
  const hasSpace = field.value[caret] === " ";
  field.focus({ preventScroll: true });
  field.setRangeText(`${offered[index].name} `, caret - typed.length, caret + Number(hasSpace), "end");
  declinedAfter = field.value.slice(0, caret - typed.length);
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function move(step) {
  open.current = (open.current + step + open.offered.length) % open.offered.length;
  markCurrent(open.field, open.current);
}

function decline() {
  declinedAfter = textBeforeName(open.field);
  close();
}

const KEYS = {
  ArrowDown: () => move(1),
  ArrowUp: () => move(-1),
  Enter: () => choose(open.current),
  Tab: () => choose(open.current),
  Escape: decline,
};

function onKey(event) {
  const hasModifier = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
  if (event.target !== open?.field || hasModifier || !(event.key in KEYS)) return;
  if (startedName(open.field) === null) {
    close();
    return;
  }
  // Or Enter would also send the message, and Escape close its dialog.
  event.preventDefault();
  event.stopImmediatePropagation();
  KEYS[event.key]();
}

function closeIfLeft() {
  if (open && (document.activeElement !== open.field || startedName(open.field) === null)) close();
}

// A push may have redrawn the field without the attributes that point at the list.
function afterPush() {
  areStale = true;
  closeIfLeft();
  if (!open) return;
  show(open.field, open.offered);
  markCurrent(open.field, open.current);
}

const follow = () => open && place(open.field);

addEventListener("keydown", onKey, { capture: true });
// So that the field keeps the focus, and a phone its keyboard.
listbox.addEventListener("mousedown", (event) => event.preventDefault());
listbox.addEventListener("click", ({ target }) => {
  const row = target.closest("[role=option]");
  if (row && open) choose(Number(row.dataset.index));
});
// Finishing a composed word takes the focus away and gives it straight back.
document.addEventListener("focusout", () => setTimeout(closeIfLeft));
document.addEventListener("selectionchange", closeIfLeft);
document.addEventListener("input", ({ target }) => {
  if (!target.value?.includes("@")) declinedAfter = null;
  closeIfLeft();
});
document.addEventListener("submit", () => {
  declinedAfter = null;
  close();
}, { capture: true });
document.addEventListener("table:drawn", afterPush);
document.addEventListener("scroll", ({ target }) => target !== listbox && follow(), { capture: true });
visualViewport.addEventListener("resize", follow);
