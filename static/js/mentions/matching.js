// Which names fit what has been typed after an @. The server decides who is meant, so this only has to be helpful.
const MOST_SHOWN = 8;
const LONGEST_NAME = 100;
// An @ that doesn't follow a letter, as an e-mail address's does, and the rest of its line.
const STARTED_NAME = /(?:^|[^\p{Script=Latin}\p{N}@\\/])@([^@\s][^@\n]*|)$/u;

export function plain(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").toLowerCase();
}

// What stands between the @ and the caret, or null if no name is being typed there.
export function startedName(field) {
  if (field.selectionStart !== field.selectionEnd) return null;
  const before = field.value.slice(0, field.selectionStart);
  const isInCode = before.split("`").length % 2 === 0;
  return isInCode ? null : before.slice(-LONGEST_NAME).match(STARTED_NAME)?.[1] ?? null;
}

// Names that start so, and then those with a later word that does.
export function matches(names, typed) {
  const wanted = plain(typed);
  const starting = names.filter((each) => each.plain.startsWith(wanted));
  const within = names.filter((each) => !each.plain.startsWith(wanted) && each.plain.includes(` ${wanted}`));
  return [...starting, ...within].slice(0, MOST_SHOWN);
}
