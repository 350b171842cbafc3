// The map's Undo takes back this person's last change, whether or not the server has had it yet.
import { toast } from "../notices.js";
import { newCommandId } from "../post.js";
import { takeEarlierId, turnsOutToHaveArrived, WENT_THROUGH } from "../unanswered.js";
import { countStuck, postToMap, report, send, sendAll, unansweredChanges, undrawnChanges } from "./outbox.js";

const UNDO = "undo/";

// Without the undos, and without what they take back.
export function stillStanding(changes) {
  const undos = undrawnChanges().filter(({ path }) => path === UNDO);
  const takenBack = new Set(undos.map(({ fields }) => fields.takes_back));
  return changes.filter(({ id, path }) => path !== UNDO && !takenBack.has(id));
}

// After a lost answer, a second try mustn't take back one change more.
async function undoOnTheServer() {
  const id = takeEarlierId(UNDO) ?? newCommandId();
  const response = await postToMap(document.body.dataset.subject, UNDO, {}, { id });
  await report(response);
  if (response.status !== 503) return;
  if (await turnsOutToHaveArrived(UNDO, id)) toast(WENT_THROUGH, { isProblem: false });
}

export async function undo() {
  const unanswered = stillStanding(unansweredChanges()).at(-1);
  if (unanswered) {
    // It may have arrived with only its answer lost, so it can't just be dropped.
    send(UNDO, { takes_back: unanswered.id });
    return;
  }
  // After the undos that are waiting, or it would take back the same change as one of them.
  await sendAll();
  if (countStuck() > 0) toast("The server can’t be reached, so nothing more was undone.");
  else await undoOnTheServer();
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("#map-undo")) undo();
});
