// One way to save, for every field that saves by itself. outbox.js says what is kept.
import { failure, UNREACHABLE } from "../post.js";
import { moveEarlierDraftsToTheOutbox } from "./earlier-drafts.js";
import { allFields, refreshFields, urlOf } from "./fields.js";
import { markOutdated } from "./formatted.js";
import "./leaving.js";
import * as outbox from "./outbox.js";
import { flush, tryAgain } from "./sending.js";
import { showStatuses } from "./status.js";
import { showUnsaved } from "./unsaved-list.js";

// A note that clashes needn't stop a roll, but a stat that was refused must.
function mayActOn(control, field) {
  if (control.matches("[data-after-saving]")) return true;
  const area = field.closest("dialog, main");
  if (!area?.contains(control)) return false;
  return area.matches("dialog") || field.matches("[data-save-value]");
}

// Saves everything ahead of a control's command. Resolves to a refusal if the command must not go ahead.
export async function saveBefore(control) {
  if (control.matches("[data-urgent]")) return null;
  const isReachable = await flush();
  if (!isReachable) return failure(UNREACHABLE, 503);
  if (!outbox.entries().some(outbox.needsPerson)) return null;
  for (const field of allFields().filter((each) => mayActOn(control, each))) {
    const entry = outbox.read(urlOf(field));
    if (entry && outbox.needsPerson(entry)) {
      return failure(`“${entry.label}” isn’t saved. Mend or discard that change, then try again.`, 409);
    }
  }
  return null;
}

// While a push is being drawn, the notes beside fields are off the page.
let isDrawing = false;

function showState() {
  if (isDrawing) return;
  showStatuses();
  markOutdated();
  showUnsaved();
}

document.addEventListener("outbox:changed", showState);
document.addEventListener("table:drawing", () => {
  isDrawing = true;
});
document.addEventListener("table:drawn", () => {
  isDrawing = false;
  showState();
});
document.addEventListener("htmx:after:settle", ({ target }) => {
  if (target.id === "dialog") showState();
});
// A save becomes slow with no event to say so.
setInterval(() => {
  if (outbox.entries().length > 0) showState();
}, 500);

moveEarlierDraftsToTheOutbox();
// What stood in the way last time may have gone.
outbox.entries().filter(outbox.needsPerson).forEach(tryAgain);
refreshFields();
showState();
flush();
