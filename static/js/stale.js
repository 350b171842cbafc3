// A push only names a region that is large, or costly to draw. This fetches those, one request at a time.
import { fetchParts } from "./fetching.js";
import { receiveUpdate } from "./updates.js";

const page = document.body.dataset;
// After a fetch it rests for a few times as long as that took, so a costly region can't keep the server busy.
const RESTS_FOR_EACH_FETCH = 3;
const LONGEST_REST = 3000;
// The ids go in the address, and a proxy may refuse one of over 4 KB.
const MOST_AT_ONCE = 100;

// By id, the revisions at which each stale region was first and last changed.
const stale = new Map();
let isBusy = false;
let startedAt = 0;

// The page shows all that happened up to here, even in regions that it must fetch. Or only around one element.
export function drawnRevision(element = null) {
  const regions = [...stale].filter(([id]) => !element || document.getElementById(id)?.contains(element));
  return Math.min(Number(page.revision), ...regions.map(([, { first }]) => first - 1));
}

function markStale(id, revision) {
  stale.set(id, { first: stale.get(id)?.first ?? revision, last: revision });
}

async function fetchStale() {
  if (isBusy || stale.size === 0) return;
  isBusy = true;
  startedAt = performance.now();
  const ids = [...stale.keys()].slice(0, MOST_AT_ONCE);
  const answer = await fetchParts("regions", { ids: ids.join(" ") }, (response) => response.json());
  if (answer) receiveUpdate({ ...answer, entries: [], fetched: ids });
  else rest(LONGEST_REST);
}

function rest(time) {
  setTimeout(() => {
    isBusy = false;
    fetchStale();
  }, time);
}

// One that isn't on the page yet may be about to come with the other.
function mayOverlap(oneId, otherId) {
  const [one, other] = [oneId, otherId].map((id) => document.getElementById(id));
  return !one || !other || one.contains(other) || other.contains(one);
}

// An answer that is on its way could draw over what has just been pushed. It is then asked for again.
function notePushed(pushedIds, revision) {
  for (const id of stale.keys()) {
    if (pushedIds.some((pushedId) => mayOverlap(id, pushedId))) markStale(id, revision);
  }
}

function noteFetched({ fetched, revision }) {
  for (const id of fetched) {
    if (stale.get(id).last > revision) stale.get(id).first = revision + 1;
    else stale.delete(id);
  }
  rest(Math.min((performance.now() - startedAt) * RESTS_FOR_EACH_FETCH, LONGEST_REST));
}

document.addEventListener("table:morphed", ({ detail: { update, ids } }) => {
  if (update.fetched) {
    noteFetched(update);
    return;
  }
  notePushed(ids, update.revision);
  for (const id of update.stale ?? []) {
    // The server can't know how far back this page has read the log.
    const isAbsentEntry = /^(entry|record)-/.test(id) && !document.getElementById(id);
    if (!isAbsentEntry) markStale(id, update.revision);
  }
  fetchStale();
});
