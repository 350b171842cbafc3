// Words in an ordinary form, such as a whisper, aren't ours to send. They are kept, and put back when the form returns.
import { isHeld } from "../busy.js";
import { afterComposing } from "../composing.js";
import { placeBeside } from "../length.js";
import * as kept from "./kept-words.js";
import * as outbox from "./outbox.js";

// A search isn't worth keeping.
const WORDS = ":is(textarea, input:not([type])):not([data-save], [data-filter])";
// A name that confirms a deletion must be typed each time.
const IN_A_FORM = `form[hx-post]:not([data-keeps-itself], :has(.danger)) ${WORDS}`;

// For each field, the key that it was last filled from. A push can turn one form into another.
const filledFrom = new WeakMap();

const fieldsOf = (form) => [...form.querySelectorAll(WORDS)];
const hasNewWords = (field) => field.value !== field.defaultValue && field.value.trim() !== "";

function keyOf(field) {
  const { form } = field;
  const place = [form.getAttribute("hx-post"), form.getAttribute("hx-vals"), fieldsOf(form).indexOf(field)];
  return kept.PREFIX + place.join(" ");
}

function keep(field) {
  if (hasNewWords(field)) kept.keep(keyOf(field), field.value);
  else kept.forget(keyOf(field));
}

function fill(field, words) {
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
    const words = hasNewWords(field) ? null : kept.recall(key);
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

// For a form that emptied itself, and then couldn't be sent.
export function putBack(form, sent) {
  const fields = fieldsOf(form);
  for (const field of fields) {
    const namesakes = fields.filter((other) => other.name === field.name);
    const words = sent.getAll(field.name)[namesakes.indexOf(field)];
    const between = words?.includes("\n") ? "\n" : " ";
    afterComposing(() => fill(field, [words, field.value].filter(Boolean).join(between)));
  }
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
