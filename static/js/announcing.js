// Tells a screen reader what each push added to the log, in a sentence. Read out whole, a card would take a minute.
const MOST_SENTENCES = 3;
const KEPT_FOR = 20_000;
const announcer = document.getElementById("announcer");
let sentencesBefore = new Map();

// Without any button that is marked as no part of them.
function wordsOf(entry) {
  const body = entry.querySelector(".entry-body");
  if (!body.querySelector("[data-unsaid]")) return body.textContent;
  const copy = body.cloneNode(true);
  for (const unsaid of copy.querySelectorAll("[data-unsaid]")) unsaid.remove();
  return copy.textContent;
}

function sentenceOf(entry) {
  const summary = entry.querySelector("[data-says]")?.dataset.says;
  const sentence = summary ?? wordsOf(entry);
  return sentence.trim().replace(/\s+/g, " ");
}

function sentencesById() {
  const entries = [...document.querySelectorAll("#log > .entry")];
  return new Map(entries.map((entry) => [entry.id, sentenceOf(entry)]));
}

export function announce(sentence) {
  const line = document.createElement("p");
  line.textContent = sentence;
  announcer.append(line);
  setTimeout(() => line.remove(), KEPT_FOR);
}

document.addEventListener("table:drawing", () => {
  sentencesBefore = sentencesById();
});

document.addEventListener("table:drawn", () => {
  const changed = [...sentencesById()].filter(([id, sentence]) => sentencesBefore.get(id) !== sentence);
  const oldestFirst = changed.slice(0, MOST_SENTENCES).reverse();
  for (const [, sentence] of oldestFirst) announce(sentence);
});
