// A row is lifted, placed any number of times, and dropped. Only the drop is sent, so one undo takes it all back.
import { announce } from "../announcing.js";
import { clearToast, toast } from "../notices.js";
import { post, problemIn } from "../post.js";
import { idOf, nameOf, rowWithId, shownRowsIn } from "./rows.js";
import { movesUnderWay, sort } from "./sorting.js";

const url = document.getElementById("cast-reorder").dataset.url;
// The lifted row's move. It has no neighbour until the row has been placed.
let lifted = null;

export const liftedRow = () => lifted && rowWithId(lifted.threat);

function announcePlace(row, verb) {
  const rows = shownRowsIn(row.parentElement);
  announce(`${nameOf(row)} ${verb} ${rows.indexOf(row) + 1} of ${rows.length}`);
}

export function lift(row) {
  cancel();
  lifted = { threat: idOf(row) };
  movesUnderWay.add(lifted);
  row.toggleAttribute("data-local-lifted", true);
  announcePlace(row, "lifted from");
}

// The lifted row takes the other's place, which moves over.
export function placeAt(other) {
  const row = liftedRow();
  if (!row || !other || other === row || other.parentElement !== row.parentElement) return;
  const isBelow = row.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;
  Object.assign(lifted, { side: isBelow ? "after" : "before", beside: idOf(other) });
  sort();
  row.scrollIntoView({ block: "nearest" });
}

export function step(key) {
  const row = liftedRow();
  const rows = shownRowsIn(row.parentElement);
  const index = rows.indexOf(row);
  placeAt({ ArrowUp: rows[index - 1], ArrowDown: rows[index + 1], Home: rows[0], End: rows.at(-1) }[key]);
  announcePlace(row, "at");
}

function letGo() {
  liftedRow()?.removeAttribute("data-local-lifted");
  const move = lifted;
  lifted = null;
  return move;
}

function forget(move) {
  movesUnderWay.delete(move);
  sort();
}

export function cancel() {
  if (lifted) forget(letGo());
}

function forgetOnceDrawn(move, revision) {
  if (Number(document.body.dataset.revision) >= revision) forget(move);
  else document.addEventListener("table:drawn", () => forgetOnceDrawn(move, revision), { once: true });
}

export async function drop() {
  const row = liftedRow();
  if (!row || !lifted.beside) return cancel();
  announcePlace(row, "dropped at");
  const move = letGo();
  const response = await post(url, new URLSearchParams(move));
  if (response.ok) {
    clearToast();
    forgetOnceDrawn(move, Number(response.headers.get("X-Revision")));
  } else {
    forget(move);
    toast(problemIn(await response.text()).error);
  }
}
