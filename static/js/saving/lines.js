// A field that empties itself may hold lines that came back unsent, followed by whatever has been typed since.

// For each field, the lines that were put back in it.
export const cameBack = new WeakMap();

export const joinLines = (field, lines) => lines.filter(Boolean).join(field.matches("textarea") ? "\n" : " ");

// Lines that have been edited count as typed.
export function contentsOf(field) {
  const lines = cameBack.get(field) ?? [];
  const start = joinLines(field, lines);
  const typed = field.value.slice(start.length + 1);
  const areUnchanged = lines.length > 0 && field.value === joinLines(field, [start, typed]);
  return areUnchanged ? { lines, typed } : { lines: [], typed: field.value };
}
