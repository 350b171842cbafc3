// Fields that save by themselves. Each shows its entry in the outbox if it has one, and otherwise the server's value.
//   data-save="<url>"                 text
//   data-save-value hx-post="<url>"   a number or a select
import { afterComposing, isComposing } from "../composing.js";
import { replaceText } from "./caret.js";
import { reconcile } from "./clashes.js";
import { noteDrawn } from "./formatted.js";
import { merge } from "./merge.js";
import * as outbox from "./outbox.js";
import { flush, sendAfter, tryAgain } from "./sending.js";

export const SELF_SAVING = "[data-save], [data-save-value]";
const PAUSE = 350;
// Longer, so that the 1 of 12 isn't saved on the way.
const PAUSE_IN_A_NUMBER = 1500;
// Everything that the server takes for the end of a line.
// deno-lint-ignore no-control-regex
const LINE_BREAKS = /[\n\v\f\r\x1c-\x1e\x85\u2028\u2029]/g;
const LEADING_ZEROS = /^0+(?=\d)/;

// For each field, the server's { url, value, revision } as last heard.
const serverValues = new WeakMap();
// For each field that can't show a newer value until a word is finished, what it held when it fell behind.
const valuesBehind = new WeakMap();

export const allFields = () => [...document.querySelectorAll(SELF_SAVING)];
export const urlOf = (field) => field.dataset.save ?? field.getAttribute("hx-post");
const isText = (field) => field.matches("[data-save]");
const isOneLine = (field) => !field.matches("textarea:not([data-one-line])");
const pageRevision = () => Number(document.body.dataset.revision);

export function drawnValue(field) {
  if (!field.matches("select")) return field.defaultValue;
  const option = field.querySelector("option[selected]") ?? field.options[0];
  return option?.value ?? "";
}

function labelOf(field) {
  const name = field.getAttribute("aria-label") ?? field.labels[0]?.firstChild.textContent ?? "";
  const heading = field.closest("dialog, main")?.querySelector("h1, #dialog-title");
  const place = heading?.getAttribute("aria-label") ?? heading?.textContent ?? "";
  return [place.trim(), name.trim()].filter(Boolean).join(": ");
}

function noticeServerValue(field, value) {
  const entry = outbox.read(urlOf(field));
  if (!entry || value === entry.theirs) return;
  const isOurs = [entry.base, entry.attempt?.value].includes(value);
  // A text is merged once the server has said whether our last save arrived.
  if (outbox.isClashing(entry) || (!isOurs && !isText(field))) reconcile(entry, value);
}

function track(field) {
  const url = urlOf(field);
  if (serverValues.get(field)?.url === url) return;
  serverValues.set(field, { url, value: drawnValue(field), revision: pageRevision() });
  noticeServerValue(field, drawnValue(field));
  // Whatever it belongs to may have been deleted, and now be back.
  const entry = outbox.read(url);
  if (entry?.problem) tryAgain(entry);
}

function showValues(fields = allFields()) {
  for (const field of fields) {
    const server = serverValues.get(field);
    if (server?.url !== urlOf(field)) continue;
    const value = outbox.read(server.url)?.wanted ?? server.value;
    if (field.value === value || valuesBehind.has(field)) continue;
    if (isComposing(field)) fallBehind(field);
    else replaceText(field, value);
  }
}

function fallBehind(field) {
  if (valuesBehind.has(field)) return;
  valuesBehind.set(field, field.value);
  afterComposing(() => catchUp(field));
}

// Joins what was composed meanwhile with the value that the field couldn't show.
function catchUp(field) {
  const base = valuesBehind.get(field);
  valuesBehind.delete(field);
  if (field.value === base) return showValues();
  const entry = outbox.read(urlOf(field));
  if (entry && isText(field)) {
    const { both } = merge({ base, wanted: field.value, theirs: entry.wanted, oneLine: entry.oneLine });
    revise(entry, both);
  } else {
    // The server will answer with its newer value, as it does any save that is out of date.
    recordEdit(field, PAUSE, base);
  }
}

export function refreshFields() {
  const fields = allFields();
  fields.forEach(track);
  showValues(fields);
}

// Takes a field's value from a push, which may be older than the answer to our last save.
export function receive(field, fresh, revision) {
  noteDrawn(field, fresh);
  const server = serverValues.get(field);
  if (server?.url !== urlOf(fresh) || revision < server.revision) return;
  Object.assign(server, { value: drawnValue(fresh), revision });
  noticeServerValue(field, server.value);
}

export function revise(entry, wanted, pause = PAUSE) {
  const now = Date.now();
  outbox.write({
    ...entry,
    wanted: entry.oneLine ? wanted.replace(LINE_BREAKS, " ") : wanted,
    problem: null,
    seen: pageRevision(),
    editedAt: now,
    dueAt: now + pause,
  });
  sendAfter(pause);
}

function recordEdit(field, pause, olderBase) {
  if (valuesBehind.has(field)) return;
  // As the server will store it.
  const value = field.type === "number" ? field.value.replace(LEADING_ZEROS, "") : field.value;
  const shown = field.selectedOptions?.[0]?.textContent;
  track(field);
  const { url, value: latest } = serverValues.get(field);
  const base = olderBase ?? latest;
  const name = isText(field) ? "text" : "value";
  const entry = outbox.read(url) ?? { url, base, name, oneLine: isOneLine(field) };
  revise({ ...entry, label: labelOf(field), shown }, value, pause);
}

function onField(type, action) {
  document.addEventListener(type, (event) => {
    if (event.target.matches?.(SELF_SAVING)) action(event.target, event);
  });
}

onField("input", (field) => recordEdit(field, field.type === "number" ? PAUSE_IN_A_NUMBER : PAUSE));
// Half-composed digits are no number, so nothing is saved until they are finished.
onField("compositionstart", (field) => {
  if (!isText(field)) fallBehind(field);
});
onField("change", (field) => {
  if (!isText(field)) recordEdit(field, field.type === "number" ? PAUSE : 0);
});
onField("focusout", (field) => {
  if (isText(field)) flush();
});
onField("keydown", (field, event) => {
  if (event.key !== "Enter" || !field.matches("input, [data-one-line]")) return;
  event.preventDefault();
  flush();
});
// An Android keyboard may send its Enter as a line break, with no key.
onField("beforeinput", (field, event) => {
  if (event.inputType !== "insertLineBreak" || !field.matches("[data-one-line]")) return;
  event.preventDefault();
  flush();
});

document.addEventListener("outbox:stored", ({ detail: { url, value, revision } }) => {
  for (const field of allFields()) {
    const server = serverValues.get(field);
    if (server?.url !== url) continue;
    // An answer has no revision if it changed nothing.
    if (!revision) server.value = value;
    else if (revision > server.revision) Object.assign(server, { value, revision });
  }
});
document.addEventListener("outbox:changed", () => showValues());
document.addEventListener("table:drawn", refreshFields);
document.addEventListener("htmx:after:settle", ({ target }) => {
  if (target.closest("#dialog")) refreshFields();
});
