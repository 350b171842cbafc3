// Narrows a list as someone types in an input[data-filter="<selector of a container>"]. In the container:
//   [data-filter-item]   stays if it holds every typed word
//   [data-filter-words]  on an item or around it, adds words that it is found by
//   [data-filter-only]   on an item, gives words that it is found by in place of its text
//   [data-filter-group]  stays if any of its items do
//   [data-filter-empty]  shows when nothing matches
// With data-filter-starts on the input, what is typed must start a word: "rust" doesn't find "trust".
// An input with data-filter-key="/" also takes the focus on that key.
import "./composing.js";

// Without case, accents, apostrophes, invisible marks, full-width forms, or signs that a keyboard lacks.
export function simplified(text) {
  return text
    .replaceAll("´", "'")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'‘’ʼ`]/gu, "")
    .replace(/[−–—‑]/g, "-")
    .replaceAll("ψ", "psi");
}

function wordsOf(item) {
  let text = item.dataset.filterOnly ?? item.textContent;
  for (let node = item; node; node = node.parentElement) {
    text += ` ${node.dataset.filterWords ?? ""}`;
  }
  return simplified(text);
}

const isWithin = (text, word) => text.includes(word);
const startsAWord = (text, word) => text.split(word).slice(0, -1).some((before) => !/[a-z\d]$/.test(before));

// Exported for a page that redraws the container while words are typed.
export function filter(input) {
  const container = document.querySelector(input.dataset.filter);
  if (!container) return;
  const all = (selector) => container.querySelectorAll(selector);
  const words = simplified(input.value).match(/\S+/g) ?? [];
  const matches = "filterStarts" in input.dataset ? startsAWord : isWithin;
  const isEmpty = (node) => words.length > 0 && !node.querySelector("[data-filter-item]:not([hidden])");
  for (const item of all("[data-filter-item]")) {
    const text = words.length ? wordsOf(item) : "";
    item.hidden = !words.every((word) => matches(text, word));
  }
  for (const group of all("[data-filter-group]")) group.hidden = isEmpty(group);
  for (const message of all("[data-filter-empty]")) message.hidden = !isEmpty(container);
}

const inputs = () => [...document.querySelectorAll("input[data-filter]")];
const inputsInUse = () => inputs().filter((input) => input.value);

document.addEventListener("input", ({ target }) => {
  if (!target.matches("input[data-filter]")) return;
  filter(target);
  // A box that sticks to the top of its container can be typed in from far below the first match.
  const container = target.closest(target.dataset.filter);
  if (container?.getBoundingClientRect().top < 0) container.scrollIntoView();
});

// Going back restores what was typed, with no input event.
addEventListener("pageshow", () => inputsInUse().forEach(filter));
// The rest of a long list arrives after the typing has begun.
document.addEventListener("htmx:after:settle", () => inputsInUse().forEach(filter));

// A link to something that is filtered out would go nowhere, so it clears the search first.
document.addEventListener("click", ({ target }) => {
  const link = target.closest("a[href^='#']");
  if (!link) return;
  const destination = document.getElementById(link.getAttribute("href").slice(1));
  if (!destination?.closest("[hidden]")) return;
  for (const input of inputsInUse()) {
    if (!destination.closest(input.dataset.filter)) continue;
    input.value = "";
    filter(input);
  }
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.closest("input, textarea, select")) return;
  const input = inputs().find((input) => input.dataset.filterKey === event.key);
  if (!input || !event.key) return;
  event.preventDefault();
  input.focus({ preventScroll: true });
  input.select();
});
