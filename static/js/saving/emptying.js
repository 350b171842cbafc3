// A form with data-clears empties as it is sent, ready for its next line. What doesn't arrive is put back, in order.
import { afterComposing } from "../composing.js";
import { fieldsOf, fill, joinLines, keepOnItsWay } from "./unsent.js";

// For each field, the lines that were put back in it.
const cameBack = new WeakMap();

// The lines that came back and still stand at the start of the field, and whatever has been typed after them.
function contentsOf(field) {
  const lines = cameBack.get(field) ?? [];
  const start = joinLines(field, lines);
  const typed = field.value.slice(start.length + 1);
  const areUnchanged = lines.length > 0 && field.value === joinLines(field, [start, typed]);
  return areUnchanged ? { lines, typed } : { lines: [], typed: field.value };
}

function changeLines(field, change) {
  afterComposing(() => {
    const { lines, typed } = contentsOf(field);
    const changed = change(lines);
    cameBack.set(field, changed);
    fill(field, joinLines(field, [...changed, typed]));
  });
}

// Returns what to call with whether it arrived.
export function emptyUntilAnswered(form) {
  const numbers = [...form.querySelectorAll("[type=number]")].map((field) => ({ field, value: field.value }));
  const sent = fieldsOf(form).map((field) => ({ line: field.value, settle: keepOnItsWay(field) }));
  for (const field of fieldsOf(form)) cameBack.delete(field);
  form.reset();

  return (hasArrived) => {
    for (const { line, settle } of sent) {
      const field = settle(hasArrived);
      if (field && !hasArrived) changeLines(field, (lines) => [...lines, line]);
    }
    for (const { field, value } of numbers) {
      if (!hasArrived && field.value === field.defaultValue) field.value = value;
    }
  };
}

// For what was put back, though it was only the answer that was lost.
export function takeOut(form, sent) {
  for (const field of fieldsOf(form)) {
    const linesSent = sent.getAll(field.name);
    changeLines(field, (lines) => lines.filter((line) => !linesSent.includes(line)));
  }
  if (fieldsOf(form).every((field) => !field.value)) form.reset();
}
