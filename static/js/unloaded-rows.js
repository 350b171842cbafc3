// Fetches the rows of long lists as they come near the screen. Until then each has a stand-in with only its name.
import { fetchBlocking } from "./blocking-fetch.js";
import { morph } from "./drawing.js";
import { addressOf, fetchParts, stopWaiting } from "./fetching.js";
import { wait } from "./post.js";
import { updateRow } from "./rows.js";

const MOST_AT_ONCE = 50;
// How many rows ahead to look.
const REACH = 10;
const RETRY_DELAY = 3000;
// The rows that are being fetched. One that goes stale meanwhile is taken out, since its answer may be too old.
const awaited = new Set();
let isFetching = false;

const allRows = () => [...document.querySelectorAll("[data-rows] > li:not(:empty)")];
const unloadedRows = () => [...document.querySelectorAll("[data-unloaded]")];
const wantedRows = () => [...document.querySelectorAll("[data-unloaded][data-local-wanted]")];
const listOf = (row) => row.parentElement.dataset.rows;

export function load(rows) {
  for (const row of rows) {
    if (row.hasAttribute("data-unloaded")) row.toggleAttribute("data-local-wanted", true);
  }
  fetchWanted();
}

// As many of the first list's as one request can take.
const firstBatchOf = (rows) => rows.filter((row) => listOf(row) === listOf(rows[0])).slice(0, MOST_AT_ONCE);
const requestFor = (rows) => ({ list: listOf(rows[0]), ids: rows.map((row) => row.id.split("-").at(-1)) });

function drawingsIn(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return new Map([...template.content.children].map((row) => [row.id, row.outerHTML]));
}

// Rows are seldom just as tall as their stand-ins. Returns a function that puts what is being read back where it was.
function holdPlace() {
  const topOf = (row) => row.getBoundingClientRect().top;
  const isInSight = (row) => row.offsetHeight > 0 && topOf(row) >= 0 && topOf(row) < innerHeight;
  const inSight = [...document.querySelectorAll("main [data-rows] > li")].filter(isInSight);
  const row = inSight.find((each) => each === document.activeElement) ?? inSight[0];
  const top = row && topOf(row);
  return () => {
    if (row && topOf(row) !== top) scrollBy({ top: topOf(row) - top, behavior: "instant" });
  };
}

function draw(rows, drawings) {
  const returnToPlace = holdPlace();
  for (const row of rows) {
    row.removeAttribute("data-local-wanted");
    // A push may have drawn or replaced it meanwhile. One that has no drawing is about to be removed.
    if (row.isConnected && row.hasAttribute("data-unloaded") && drawings.has(row.id)) {
      updateRow({ id: row.id, html: drawings.get(row.id) }, morph);
    }
  }
  returnToPlace();
  document.dispatchEvent(new Event("rows:loaded"));
}

async function fetchWanted() {
  const wanted = wantedRows();
  if (wanted.length === 0) stopWaiting("rows");
  if (isFetching || wanted.length === 0) return;
  isFetching = true;
  const rows = firstBatchOf(wanted);
  for (const row of rows) awaited.add(row);
  const drawings = await fetchParts("rows", requestFor(rows), (response) => response.text().then(drawingsIn));
  if (drawings) draw(awaited, drawings);
  awaited.clear();
  if (drawings?.size !== rows.length) await wait(RETRY_DELAY);
  isFetching = false;
  fetchWanted();
}

// A list may scroll inside a pane, where no margin around the screen would reach, so neighbours are loaded too.
function withNeighbours(rows) {
  const all = allRows();
  return rows.flatMap((row) => all.slice(Math.max(all.indexOf(row) - REACH, 0), all.indexOf(row) + 2 * REACH));
}

const observer = new IntersectionObserver((entries) => {
  const inSight = entries.filter((entry) => entry.isIntersecting).map((entry) => entry.target);
  if (inSight.length > 0) load(withNeighbours(inSight));
}, { rootMargin: "100% 0px" });

// The last few that were loaded are watched too, so that the next are there before they are reached.
function watch() {
  observer.disconnect();
  const rows = allRows();
  const isUnloaded = (row) => row?.hasAttribute("data-unloaded");
  rows.forEach((row, index) => {
    if (isUnloaded(row) || isUnloaded(rows[index + REACH])) observer.observe(row);
  });
  fetchWanted();
}

function loadForPaper() {
  let rows = unloadedRows();
  while (rows.length > 0) {
    const batch = firstBatchOf(rows);
    const html = fetchBlocking(addressOf("rows", requestFor(batch)));
    if (html === null) return; // Only their names are printed.
    draw(batch, drawingsIn(html));
    rows = rows.filter((row) => !batch.includes(row));
  }
}

// The browser's own Find looks only at what is on the page.
addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (key === "F3" || (key === "f" && (ctrlKey || metaKey))) load(unloadedRows());
});
addEventListener("beforeprint", () => {
  // A page that names a printout is printed as that.
  if (!document.querySelector("[data-printout]")) loadForPaper();
});
document.addEventListener("row:stale", ({ target }) => awaited.delete(target));
document.addEventListener("table:drawn", () => document.querySelector("[data-unloaded]") && watch());
document.addEventListener("rows:loaded", watch);
watch();
