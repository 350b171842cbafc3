// The line below the oldest new entry, and the way to it when it is far down.
import { entryWithId, log } from "../log.js";
import { forgetPlace } from "./place.js";

// With more new entries than this, the line is unlikely to be in view.
const MOST_WITHOUT_A_LINK = 6;

const line = document.createElement("p");
line.className = "log-line new";
line.dataset.local = "";
line.tabIndex = -1;
line.textContent = "↑ New since you were here";

const link = document.createElement("a");
link.className = "button";
link.textContent = "Go to where you left off";
link.addEventListener("click", (event) => {
  forgetPlace();
  // If it is further back than the entries here, the log's own page opens there, and reads on in order.
  if (!line.isConnected) return;
  event.preventDefault();
  line.scrollIntoView({ block: "end" });
  line.focus({ preventScroll: true });
});

// Takes the id of the oldest new entry, with the count of new ones, or null for no line.
export function drawLine(oldest) {
  if (!log) return;
  const entry = oldest && entryWithId(oldest.id);
  if (!entry) line.remove();
  else if (entry.nextElementSibling !== line) entry.after(line);

  if (oldest && (!entry || oldest.count > MOST_WITHOUT_A_LINK)) {
    link.href = `${document.querySelector("meta[name=log-page]").content}?at=${oldest.id}`;
    if (!link.isConnected) log.before(link);
  } else {
    link.remove();
  }
}
