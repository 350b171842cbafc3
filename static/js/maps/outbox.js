// Strokes, erasures and moves are kept in the browser until the server has them. Any page of the seat sends them.
// Each keeps its command's id, so sending it again, even from another tab or after a reload, can't double it.
import { toast } from "../notices.js";
import { newCommandId, post, problemIn } from "../post.js";
import { drawnRevision } from "../stale.js";
import * as storage from "../storage.js";

const page = document.body.dataset;
const PREFIX = `map-outbox:${page.seat}:`;
const RETRY_DELAY = 3000;
// The map has been hidden or deleted, which the MC can undo, or the page needs loading afresh.
const OUT_OF_REACH = [403, 404];
const KEPT_OUT_OF_REACH_FOR = 30 * 24 * 60 * 60 * 1000;

// Oldest first. Each has an `id`, when it was `made`, a `zone`, a `path` and `fields`. An answer adds its `revision`.
let changes = storage.keysStartingWith(PREFIX).map((key) => JSON.parse(storage.get(key)));
changes.sort((one, other) => one.made - other.made);
const zonesOutOfReach = new Set();
let sending = null;
let retryTimer;
let isOffline = false;

const isUnanswered = (change) => change.revision === undefined;
const isUndrawn = (change) => isUnanswered(change) || change.revision > drawnRevision();
const nextToSend = () => changes.find((change) => isUnanswered(change) && !zonesOutOfReach.has(change.zone));

// These three are about the map that this page has open.
export const undrawnChanges = () => changes.filter((change) => change.zone === page.subject);
export const unansweredChanges = () => undrawnChanges().filter(isUnanswered);
export const countStuck = () => (isOffline || zonesOutOfReach.has(page.subject) ? unansweredChanges().length : 0);

function refresh() {
  changes = changes.filter(isUndrawn);
  document.dispatchEvent(new Event("map:changed"));
}

export function postToMap(zone, path, fields = {}, options = {}) {
  return post(`${page.table}maps/${zone}/${path}`, new URLSearchParams(fields), options);
}

// Shows a refusal, or the offer to redo.
export async function report(response) {
  if (!response.ok) {
    toast(problemIn(await response.text()).error);
    return;
  }
  const detail = JSON.parse(response.headers.get("HX-Trigger") ?? "{}")["table:undone"];
  if (detail) document.dispatchEvent(new CustomEvent("table:undone", { detail }));
}

function settle(change, revision) {
  storage.remove(PREFIX + change.id);
  change.revision = revision;
}

function keepForLater(change) {
  if (Date.now() - change.made > KEPT_OUT_OF_REACH_FOR) {
    settle(change, 0);
    return;
  }
  zonesOutOfReach.add(change.zone);
  if (change.zone === page.subject) toast("This map is out of reach. What you drew is kept, in case it comes back.");
}

// One at a time, so that a later move of a pin can't overtake an earlier one.
async function sendInOrder() {
  for (let change = nextToSend(); change; change = nextToSend()) {
    const response = await postToMap(change.zone, change.path, change.fields, { id: change.id });
    isOffline = response.status >= 500;
    if (isOffline) {
      retryTimer = setTimeout(sendAll, RETRY_DELAY);
      break;
    }
    if (OUT_OF_REACH.includes(response.status)) {
      keepForLater(change);
    } else {
      await report(response);
      settle(change, Number(response.headers.get("X-Revision")));
    }
    refresh();
  }
  refresh();
}

export function sendAll() {
  clearTimeout(retryTimer);
  sending ??= sendInOrder().finally(() => (sending = null));
  return sending;
}

export function send(path, fields) {
  const change = { id: newCommandId(), made: Date.now(), zone: page.subject, path, fields };
  storage.set(PREFIX + change.id, JSON.stringify(change));
  changes.push(change);
  refresh();
  sendAll();
}

document.addEventListener("table:drawn", () => {
  refresh();
  const isMapBack = document.getElementById("map-window") && zonesOutOfReach.delete(page.subject);
  if (isMapBack) sendAll();
});
document.addEventListener("table:reconnected", sendAll);
sendAll();
