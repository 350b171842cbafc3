// Sends the outbox to the server, one entry at a time.
import { showSaved } from "../notices.js";
import { newCommandId, post, problemIn } from "../post.js";
import { reconcile } from "./clashes.js";
import { drawInDialog, fieldInDialog } from "./formatted.js";
import * as outbox from "./outbox.js";

// Enough to repeat an unanswered save, merge more than once, and save the result.
const MOST_ROUNDS = 5;
// A browser finishes a request for a page that has closed only if it is small.
const MOST_KEPT_ALIVE = 30_000;
const RETRY_DELAY = 2000;

let queue = Promise.resolve();
let queued = 0;

export const sendable = () => outbox.entries().filter((entry) => !outbox.needsPerson(entry));

function postAttempt(entry, attempt) {
  const body = new URLSearchParams({ [entry.name]: attempt.value, was: entry.base, seen: entry.seen });
  if (fieldInDialog(entry.url)) body.set("formatted", "1");
  const keepalive = document.hidden && body.toString().length < MOST_KEPT_ALIVE;
  return post(entry.url, body, { id: attempt.id, keepalive });
}

// Returns "done", "again" or "unreachable".
async function sendOnce(url) {
  const before = outbox.read(url);
  if (!before || outbox.needsPerson(before)) return "done";

  // A save that had no answer may have arrived. Repeating it under the same id finds out, and can't apply it twice.
  const attempt = before.attempt ?? { id: newCommandId(), value: before.wanted, at: Date.now() };
  outbox.write({ ...before, attempt });
  const response = await postAttempt(before, attempt);
  const answer = await response.text().catch(() => "");
  const refusal = response.ok ? null : problemIn(answer);

  const latest = outbox.read(url);
  const answeredInAnotherTab = latest?.attempt?.id !== attempt.id;
  if (answeredInAnotherTab) return "again";
  if (response.status === 503) {
    outbox.write({ ...latest, unreachable: true, dueAt: Date.now() });
    return "unreachable";
  }

  const entry = { ...latest, attempt: null, unreachable: false, theirs: null };
  if (response.ok) {
    drawInDialog(url, attempt.value, answer);
    outbox.reportStored(url, attempt.value, Number(response.headers.get("X-Revision")));
    outbox.write({ ...entry, base: attempt.value });
    if (entry.wanted === attempt.value) showSaved();
    return before.attempt ? "again" : "done";
  }
  if (typeof refusal.theirs === "string") {
    outbox.reportStored(url, refusal.theirs, 0);
    reconcile(entry, refusal.theirs);
  } else {
    const editedSince = entry.wanted !== attempt.value;
    outbox.write({ ...entry, problem: editedSince ? null : refusal.error });
  }
  return "again";
}

async function sendAll(isDue) {
  for (const { url } of sendable().filter(isDue)) {
    let outcome = "again";
    for (let round = 0; outcome === "again" && round < MOST_ROUNDS; round++) {
      outcome = await sendOnce(url);
    }
    if (outcome === "unreachable") return false;
  }
  return true;
}

function enqueue(isDue) {
  queued++;
  const sent = queue.then(() => sendAll(isDue)).finally(() => queued--);
  queue = sent.catch(reportError);
  return sent;
}

// Sends everything now. Resolves to whether the server could be reached.
export const flush = () => enqueue(() => true);

export function sendAfter(delay) {
  setTimeout(() => enqueue((entry) => entry.dueAt <= Date.now()), delay + 1);
}

export function tryAgain(entry) {
  if (!entry.name) return;
  outbox.write({ ...entry, problem: null, theirs: null });
  flush();
}

// This also picks up what another tab left behind.
setInterval(() => {
  if (queued === 0) enqueue((entry) => entry.dueAt + RETRY_DELAY < Date.now());
}, RETRY_DELAY / 2);
