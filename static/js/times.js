// Words the log's times in the reader's own time zone, and puts a line above each day's entries.
import { log, onLogChange } from "./log.js";

// The clock is the reader's, of 12 or 24 hours. Dates are in English, like the words around them.
const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const ENGLISH = navigator.languages.find((language) => /^en(-[A-Z]{2})?$/.test(language)) ?? "en-GB";
const DAY = new Intl.DateTimeFormat(ENGLISH, { weekday: "long", day: "numeric", month: "long" });
const DAY_WITH_YEAR = new Intl.DateTimeFormat(ENGLISH, { dateStyle: "full" });
let midnightTimer;

// Counted on the calendar, since a day isn't always 24 hours long.
function midnight(daysFromToday) {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + daysFromToday);
}

function dayName(moment) {
  if (moment.toDateString() === midnight(0).toDateString()) return "Today";
  if (moment.toDateString() === midnight(-1).toDateString()) return "Yesterday";
  const isThisYear = moment.getFullYear() === new Date().getFullYear();
  return (isThisYear ? DAY : DAY_WITH_YEAR).format(moment);
}

function wordTime(time) {
  const moment = new Date(time.dateTime);
  time.textContent = CLOCK.format(moment);
  time.title = `${DAY_WITH_YEAR.format(moment)}, ${time.textContent}`;
}

function putDayLineAbove(entry, name) {
  const above = entry.previousElementSibling;
  if (above?.matches(".log-line.day") && above.textContent === name) return above;
  const line = document.createElement("p");
  line.className = "log-line day";
  line.dataset.local = "";
  line.textContent = name;
  entry.before(line);
  return line;
}

// Lines that are still right are left alone, so that the log doesn't jump under its reader.
function drawDayLines() {
  const lines = new Set();
  let dayAbove;
  for (const time of log.querySelectorAll(".entry > time")) {
    const moment = new Date(time.dateTime);
    if (moment.toDateString() === dayAbove) continue;
    dayAbove = moment.toDateString();
    // A pause has no time. At the top of the log, it goes under the first line.
    const entry = lines.size === 0 ? log.querySelector(".entry") : time.parentElement;
    lines.add(putDayLineAbove(entry, dayName(moment)));
  }
  for (const line of log.querySelectorAll(".log-line.day")) {
    if (!lines.has(line)) line.remove();
  }
}

function draw() {
  // Morphing an entry empties its time again.
  log.querySelectorAll(".entry > time:empty").forEach(wordTime);
  drawDayLines();
  clearTimeout(midnightTimer);
  midnightTimer = setTimeout(draw, midnight(1) - Date.now());
}

if (log) {
  onLogChange(draw);
  // Timers stop while a device sleeps.
  document.addEventListener("visibilitychange", draw);
  draw();
}
