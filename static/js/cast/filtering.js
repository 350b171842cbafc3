// Shows the rows that hold every typed word and are in the chosen state. A push leaves data-local- attributes alone.
import { simplified } from "../filter.js";
import { load } from "../unloaded-rows.js";
import { allRows, cast, hasTools, isShown } from "./rows.js";

const wordsField = document.getElementById("cast-words");
const stateMenu = document.getElementById("cast-state");
const count = document.getElementById("cast-count");

// A row is also found by the name of its front.
function textOf(row) {
  const front = row.parentElement.closest("li")?.querySelector("header b");
  const parts = [...row.querySelectorAll(".row-title > :not(.npc-unwritten), header"), front];
  return simplified(parts.map((part) => part?.textContent ?? "").join(" "));
}

function matches(row, words, states) {
  const isInState = states.length === 0 || states.includes(row.dataset.state) || states.includes(row.dataset.known);
  const text = words.length > 0 ? textOf(row) : "";
  return isInState && words.every((word) => text.includes(word));
}

function countInWords(rows) {
  const shown = rows.filter(isShown).length;
  if (rows.some((row) => row.hasAttribute("data-unloaded"))) return `${shown} so far. Looking through the rest…`;
  return shown ? `${shown} of ${rows.length}` : "Nobody matches. Try fewer words, or show everyone.";
}

export function filter() {
  const words = hasTools() ? simplified(wordsField.value).match(/\S+/g) ?? [] : [];
  const states = hasTools() ? stateMenu.value.match(/\S+/g) ?? [] : [];
  const isFiltering = words.length > 0 || states.length > 0;
  const rows = allRows();
  // Until it is loaded, a row is found only by its name.
  if (isFiltering) load(rows);
  for (const row of rows) row.toggleAttribute("data-local-filtered-out", !matches(row, words, states));
  for (const group of cast.querySelectorAll("#fronts > li, .cast-list:not(.cast-cards)")) {
    const isEmpty = !group.querySelector(".cast-list > :not([data-local-filtered-out])");
    group.toggleAttribute("data-local-filtered-out", isFiltering && isEmpty);
  }
  const sentence = isFiltering ? countInWords(rows) : "";
  if (count.textContent !== sentence) count.textContent = sentence;
}

wordsField.addEventListener("input", filter);
stateMenu.addEventListener("change", filter);

// Or whoever has just been added would seem to be missing.
cast.addEventListener("submit", () => {
  wordsField.value = "";
  stateMenu.value = "";
  filter();
}, { capture: true });
