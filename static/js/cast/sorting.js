// Puts the rows in the chosen order. A push places rows by the server's, so this runs again after each.
import { inServersOrder } from "../rows.js";
import * as storage from "../storage.js";
import { load } from "../unloaded-rows.js";
import { ages, hasTools, idOf, lists, nameOf, putInOrder } from "./rows.js";

const STATES = ["scene", "around", "gone"];
const REMEMBERED_AS = `cast-sort-${document.body.dataset.screen}`;
const menu = document.getElementById("cast-sort");
const alphabet = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

// Each makes a comparison. Rows that it finds equal stay in the order set by hand.
const COMPARISONS = {
  hand: () => () => 0,
  name: () => (one, other) => alphabet.compare(nameOf(one), nameOf(other)),
  newest: () => {
    const turns = new Map([...ages.children].map((row, turn) => [idOf(row), turn]));
    return (one, other) => turns.get(idOf(other)) - turns.get(idOf(one));
  },
  state: () => (one, other) => stateOf(one) - stateOf(other),
};

const stateOf = (row) => STATES.indexOf(row.dataset.state ?? "around");

// The moves that show here and that the server has yet to draw, oldest first. Each is { threat, side, beside }.
export const movesUnderWay = new Set();

function applyMove(rows, { threat, side, beside }) {
  const indexOf = (id) => rows.findIndex((row) => idOf(row) === id);
  if (indexOf(threat) < 0 || indexOf(beside) < 0) return;
  const [moved] = rows.splice(indexOf(threat), 1);
  rows.splice(indexOf(beside) + (side === "after" ? 1 : 0), 0, moved);
}

export function sort() {
  const chosen = hasTools() ? menu.value : "hand";
  const inUse = document.querySelector("[data-local-lifted]") ?? document.activeElement.closest(".npc");
  const compare = COMPARISONS[chosen]();
  for (const list of lists()) {
    const rows = [...inServersOrder(list)];
    // A stand-in has only its name.
    if (chosen === "state") load(rows);
    for (const move of movesUnderWay) applyMove(rows, move);
    rows.sort(compare);
    putInOrder(rows, inUse);
  }
}

export function sortBy(key) {
  menu.value = key;
  storage.set(REMEMBERED_AS, key);
  sort();
}

menu.addEventListener("change", () => sortBy(menu.value));
if (Object.hasOwn(COMPARISONS, storage.get(REMEMBERED_AS))) menu.value = storage.get(REMEMBERED_AS);
