// Drops the log's oldest entries as an evening goes on, since each one adds to the cost of drawing the next.
// Show earlier brings them back.
import { entries, log, positionOf } from "./log.js";

// Three of the server's pages.
const MOST_KEPT = 90;
// Out of the way of the push that is being drawn.
const DELAY = 2000;
let timer = null;

const hasNewWords = (field) => field.value !== field.defaultValue;
const isPointedTo = (entry) => document.querySelector(`[data-show-entry="${entry.id.replace("entry-", "")}"]`);

function isInUse(entry) {
  const isBeingWrittenIn = [...entry.querySelectorAll("textarea, input")].some(hasNewWords);
  // Whoever has scrolled this far may read on for another screen.
  const isWithinReach = entry.offsetParent !== null && entry.getBoundingClientRect().top < 2 * innerHeight;
  return isBeingWrittenIn || isWithinReach || entry.contains(document.activeElement) || isPointedTo(entry);
}

// As in templates/log/page.jinja.
function earlierButton(oldestKept) {
  const button = document.createElement("button");
  Object.assign(button, { id: "earlier", className: "quiet", textContent: "Show earlier" });
  button.setAttribute("hx-get", `${document.body.dataset.table}log/?before=${positionOf(oldestKept)}`);
  button.setAttribute("hx-swap", "outerHTML");
  button.setAttribute("hx-sync", "drop");
  return button;
}

function trim() {
  timer = null;
  const all = entries();
  if (all.length <= MOST_KEPT || document.activeElement.id === "earlier") return;
  const oldestKept = all.slice(MOST_KEPT).findLast(isInUse) ?? all[MOST_KEPT - 1];
  if (oldestKept === all.at(-1)) return;
  while (oldestKept.nextSibling) oldestKept.nextSibling.remove();
  const button = earlierButton(oldestKept);
  log.append(button);
  htmx.process(button);
}

document.addEventListener("table:drawn", () => {
  timer ??= setTimeout(trim, DELAY);
});
