// Keeps every value in this browser, by its field's name, even while that field is off the screen.
// They outlast sending too, so that whoever undoes the sheet to mend it finds it all still there.
import * as storage from "../storage.js";
import { fields, form, isInUse, isTyped } from "./form.js";

const KEY = `typing-in ${document.body.dataset.seat} ${form.dataset.sheetUrl}`;

// Each has a `value`. One that was typed has a `label`, and one that decides which fields there are has a `shape`.
function readAll() {
  try {
    return JSON.parse(storage.get(KEY)) ?? {};
  } catch {
    return {};
  }
}

export const wouldBeLost = () => storage.isOnlyInMemory(KEY);

export function keep(field) {
  const value = field.type === "checkbox" && !field.checked ? "" : field.value;
  const kept = { value };
  if (isTyped(field)) kept.label = field.getAttribute("aria-label");
  // Of words, the server needs to know only that there are some.
  if (field.matches("[data-reshapes]")) kept.shape = isTyped(field) && value.trim() ? "on" : value.trim();
  storage.set(KEY, JSON.stringify({ ...readAll(), [field.name]: kept }));
}

// What the server needs in order to say which fields there are.
export function shape() {
  const deciding = Object.entries(readAll()).filter(([, kept]) => kept.shape !== undefined);
  return new URLSearchParams(deciding.map(([name, kept]) => [name, kept.shape])).toString();
}

function show(field, value) {
  if (field.type === "checkbox") field.checked = Boolean(value);
  else if (field.type === "radio") field.checked = field.value === value;
  else if (field.value !== value) field.value = value;
  if (field.selectedIndex === -1) field.selectedIndex = 0;
  const fold = field.closest("details");
  if (fold && value && !fold.matches("[data-local-filled]")) {
    fold.open = true;
    fold.toggleAttribute("data-local-filled", true);
  }
}

export function putBack() {
  const all = readAll();
  for (const field of fields()) {
    if (Object.hasOwn(all, field.name)) show(field, all[field.name].value);
  }
}

// Words whose field has gone, as with a change of playbook, are offered for the notes.
export function listStrays() {
  const inUse = new Set(fields().filter(isInUse).map((field) => field.name));
  const lines = Object.entries(readAll())
    .filter(([name, kept]) => kept.label && kept.value.trim() && !inUse.has(name))
    .map(([, kept]) => `${kept.label}: ${kept.value.trim()}`);
  form.elements.strays.value = lines.join("\n");
  document.getElementById("strays").hidden = lines.length === 0;
}
