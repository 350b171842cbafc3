// Follows what the seat has yet to read: moves its mark, and decides on the count and on where the line goes.
import { entries, onLogChange, positionOf } from "../log.js";
import { showCount } from "./count.js";
import { newestInView, onViewChange } from "./in-view.js";
import { drawLine } from "./line.js";
import { keepPlace, keptPlace } from "./place.js";
import { sendKeptMark, sendMark } from "./sending.js";

const TIME_TO_COME_INTO_VIEW = 200;

// As the server last told it: `Unread`, in campaigns/unread/counts.py. A spectator has none.
let unread = JSON.parse(document.querySelector("meta[name=unread]")?.content ?? "null");
// How far they have read on this page. It is ahead of the server's mark for a moment, or while offline.
let readHere = 0;
// What was unread when they came back. The line stays there while they read, and from then on it `isKept`.
let lineAt = unread?.count ? unread : keptPlace();
// The first update of a connection brings what was missed, even if the log is in view by then.
let isCatchingUp = true;

const isOffline = () => document.getElementById("line").dataset.state === "lost";

function moveLine() {
  const wasAway = isCatchingUp || newestInView() === 0;
  if (!wasAway) return;
  const wasReadElsewhere = !unread.count && !lineAt?.isKept;
  if (unread.position > readHere) lineAt = unread;
  else if (wasReadElsewhere) lineAt = null;
}

function drawCount() {
  const hasReadAll = readHere > 0 && readHere >= positionOf(entries()[0]);
  showCount(hasReadAll ? 0 : unread.count);
}

function read() {
  // A phone that wakes shows a stale log for a moment. Reading that would move the line past what it had marked.
  if (!isCatchingUp || isOffline()) readHere = Math.max(readHere, newestInView());
  if (unread.count && readHere >= unread.position) sendMark(readHere);
  if (lineAt && !lineAt.isKept && readHere >= lineAt.position) {
    lineAt = { ...lineAt, isKept: true };
    keepPlace(lineAt);
  }
  drawCount();
}

function afterPush({ detail }) {
  if (detail.unread) {
    unread = detail.unread;
    moveLine();
    isCatchingUp = false;
  }
  // Someone who is watching reads the new entry in the next frame, so no count flickers up before that.
  if (newestInView()) setTimeout(read, TIME_TO_COME_INTO_VIEW);
  else read();
}

if (unread) {
  document.addEventListener("table:connecting", () => {
    isCatchingUp = true;
    read();
  });
  document.addEventListener("table:drawn", afterPush);
  onLogChange(() => drawLine(lineAt));
  onViewChange(read);
  drawLine(lineAt);
  drawCount();
  sendKeptMark();
}
