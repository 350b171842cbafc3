// Words in an ordinary form, such as a whisper, aren't ours to send. They are kept, and put back when the form returns.
import { isHeld } from "../busy.js";
import { placeBeside } from "../length.js";
import * as kept from "./kept-words.js";
import { contentsOf, joinLines } from "./lines.js";
import * as outbox from "./outbox.js";

// A search isn't worth keeping.
const WORDS = ":is(textarea, input:not([type])):not([data-save], [data-filter])";
// A name that confirms a deletion must be typed each time.
const IN_A_FORM = `form[hx-post]:not([data-keeps-itself], :has(.danger)) ${WORDS}`;

// For each field, the key that it was last filled from. A push can turn one form into another.
const filledFrom = new WeakMap();
// Lines that have left a form that empties itself, and have no answer yet. Each has its field's key, and its words.
const onTheirWay = new Set();

export const fieldsOf = (form) => [...form.querySelectorAll(WORDS)];
const hasNewWords = (field) => field.value !== field.defaultValue && field.value.trim() !== "";

function keyOf(field) {
  const { form } = field;
  const place = [form.getAttribute("hx-post"), form.getAttribute("hx-vals"), fieldsOf(form).indexOf(field)];
  return kept.PREFIX + place.join(" ");
}

const linesOnTheirWay = (key) => [...onTheirWay].filter((line) => line.key === key).map((line) => line.words);

function keep(field) {
  const key = keyOf(field);
  const { lines, typed } = hasNewWords(field) ? contentsOf(field) : { lines: [], typed: "" };
  const words = joinLines(field, [...lines, ...linesOnTheirWay(key), typed]);
  if (words) kept.keep(key, words);
  else kept.forget(key);
}

export function fill(field, words) {
  field.value = words;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// Where a field usually shows what is saved, kept words would pass for that.
function markAsUnsent(field) {
  const note = document.getElementById("waiting-note").content.firstElementChild.cloneNode(true);
  placeBeside(field, note);
  field.addEventListener("input", () => note.remove(), { once: true });
}

function fillNewFields() {
  for (const field of document.querySelectorAll(IN_A_FORM)) {
    const key = keyOf(field);
    if (filledFrom.get(field) === key) continue;
    filledFrom.set(field, key);
    if (hasNewWords(field) || linesOnTheirWay(key).length > 0) continue;
    const words = kept.recall(key);
    if (!words) continue;
    fill(field, words);
    if (field.defaultValue && hasNewWords(field)) markAsUnsent(field);
  }
}

// Call as a form is sent. Returns what to call once it has arrived, which spares anything typed since.
export function forgetterFor(form) {
  const sent = fieldsOf(form).map(keyOf).map((key) => [key, kept.inThisTab(key)]);
  return () => {
    for (const [key, words] of sent) {
      if (kept.inThisTab(key) === words) kept.forget(key);
    }
  };
}

// Keeps a field's words while it is emptied and used again. Returns what to call with whether they arrived.
// That returns the field as it is now drawn, if it still is.
export function keepOnItsWay(field) {
  const line = { key: keyOf(field), words: field.value };
  onTheirWay.add(line);
  return (hasArrived) => {
    onTheirWay.delete(line);
    const drawn = [...document.querySelectorAll(IN_A_FORM)].find((each) => keyOf(each) === line.key);
    if (hasArrived && drawn) keep(drawn);
    else if (hasArrived) kept.forget(line.key);
    return drawn;
  };
}

// After a change such as the book closing, these forms may never return. Their words join the list of what isn't saved.
function moveToTheList() {
  for (const field of document.querySelectorAll(IN_A_FORM)) {
    if (!hasNewWords(field) || isHeld(field.form)) continue;
    kept.forget(keyOf(field));
    outbox.write({
      url: `${keyOf(field)} ${Date.now()}`,
      label: field.getAttribute("aria-label") ?? field.labels[0]?.firstChild.textContent.trim(),
      wanted: field.value,
      editedAt: Date.now(),
      problem: "The table changed before you had sent this.",
    });
  }
}

document.addEventListener("input", ({ target }) => {
  if (target.matches(IN_A_FORM)) keep(target);
});
document.addEventListener("table:drawn", fillNewFields);
document.addEventListener("htmx:after:settle", ({ target }) => {
  if (target.id === "dialog") fillNewFields();
});
document.addEventListener("table:left", moveToTheList, { once: true });
fillNewFields();
