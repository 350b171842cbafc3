// Tells someone who has asked, while the page is in the background, of each new whisper and thing that is waiting.
import { entries, positionOf } from "../log.js";
import { wait } from "../post.js";
import { claim, release } from "./claims.js";
import { show } from "./showing.js";
import { isOn } from "./switch.js";

// Long enough for a tab that is in front to claim the thing, and say nothing.
const HEAD_START = 500;
const title = document.title;
let newestBefore = 0;
let waitingBefore = [];

const isInFront = () => !document.hidden && document.hasFocus();

// A mention links to its entry, on the log's own page.
const entryIdOf = (control) => `entry-${new URLSearchParams(control.search).get("at")}`;

function waitingNow() {
  return [...document.querySelectorAll("#waiting-now > li")].map((item) => ({
    id: item.id,
    text: `Waiting for you: ${item.querySelector("bdi").textContent.trim()}`,
    entryId: entryIdOf(item.firstElementChild),
  }));
}

function newWhispers() {
  return entries()
    .filter((entry) => positionOf(entry) > newestBefore && entry.matches(".whisper[data-tells]:not(.entry-undone)"))
    .map((entry) => ({ id: entry.id, text: entry.dataset.tells }));
}

async function tell({ id, text }) {
  if (isInFront()) {
    await claim(id);
    return;
  }
  await wait(HEAD_START);
  if (await claim(id)) await show(title, text, `${document.body.dataset.seat}-${id}`);
}

const isAmong = (things, id) => things.some((thing) => thing.id === id);

document.addEventListener("table:drawing", () => {
  newestBefore = positionOf(entries()[0]);
  waitingBefore = waitingNow();
});

document.addEventListener("table:drawn", () => {
  if (!document.body.dataset.seat || !isOn()) return;
  const whispers = newWhispers();
  const waiting = waitingNow();
  // A whisper that names their character is one thing, not two.
  const arrivals = waiting.filter(({ id, entryId }) => !isAmong(waitingBefore, id) && !isAmong(whispers, entryId));
  [...whispers, ...arrivals].forEach(tell);
  for (const { id } of waitingBefore) {
    if (!isAmong(waiting, id)) release(id);
  }
});
