// A form with data-clears empties as it is sent, ready for its next line. What doesn't arrive is put back, in order.
import { afterComposing } from "../composing.js";
import { cameBack, contentsOf, joinLines } from "./lines.js";
import { fieldsOf, fill, keepOnItsWay } from "./unsent.js";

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
    changeLines(field, (lines) => {
      // The same words may have been sent twice, and arrived once.
      const arrived = lines.findIndex((line) => linesSent.includes(line));
      return lines.filter((_, index) => index !== arrived);
    });
  }
  if (fieldsOf(form).every((field) => !field.value)) form.reset();
}
