// Sends the outbox whenever someone turns away from what they entered, and whenever the server may be back.
import { isHeld } from "../busy.js";
import { newCommandId } from "../post.js";
import * as outbox from "./outbox.js";
import { flush, sendable } from "./sending.js";

// What isn't sent by then goes from the next page.
const LONGEST_WAIT = 2000;
let following = null;

async function followAfterSaving(event) {
  const link = event.target.closest("a[href]:not([target], [href^='#'])");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || link === following || opensElsewhere || sendable().length === 0) return;
  event.preventDefault();
  await Promise.race([flush(), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT))]);
  following = link;
  link.click();
  following = null;
}

// The page is about to load afresh, as when the book closes. A half-written message isn't ours to send, so it is kept.
function keepUnsentForms() {
  for (const field of document.querySelectorAll("form[hx-post] :is(textarea, input:not([type]))")) {
    if (field.value === field.defaultValue || !field.value.trim() || isHeld(field.form)) continue;
    outbox.write({
      url: `unsent ${newCommandId()}`,
      label: field.getAttribute("aria-label") ?? field.labels[0]?.textContent.trim(),
      wanted: field.value,
      editedAt: Date.now(),
      problem: "The table changed before you had sent this.",
    });
  }
}

document.addEventListener("click", followAfterSaving);
document.addEventListener("close", flush, { capture: true });
document.addEventListener("visibilitychange", flush);
document.addEventListener("table:reconnected", flush);
document.addEventListener("table:left", keepUnsentForms, { once: true });
addEventListener("beforeunload", (event) => {
  flush();
  if (!outbox.outlivesTheTab()) event.preventDefault();
});
