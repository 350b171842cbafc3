// Sends commands one at a time and in order. Each has an id, so that trying again can't apply it twice.
import { toast } from "./notices.js";

const WAITS = [250, 750, 1500];
const TIMEOUT = 15_000;
// As in apocalypse/bodies.py. The server stops reading there, which a browser may report as a lost connection.
const MOST_UPLOADED = 30_000_000;
export const UNREACHABLE = "The server can’t be reached.";

let queue = Promise.resolve();
let queued = 0;

export const isPosting = () => queued > 0;
export const allAnswered = () => queue;

// An answer made here, in the shape of the server's refusals.
export const failure = (error, status) => new Response(JSON.stringify({ error }), { status });

// crypto.randomUUID is missing on plain HTTP, which is how phones on a LAN connect.
export const newCommandId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const seatHeaders = () => ({
  "HX-Request": "true",
  "X-CSRFToken": document.body.dataset.csrf,
  "X-Seat": document.body.dataset.seat,
});

async function attempt(url, options, giveUpAt) {
  for (const wait of [...WAITS, null]) {
    try {
      const timeout = options.body instanceof FormData ? 10 * TIMEOUT : TIMEOUT;
      const response = await fetch(url, { ...options, signal: AbortSignal.timeout(timeout) });
      if (![502, 503, 504].includes(response.status)) return response;
    } catch {
      // It may or may not have arrived. The id makes another try safe.
    }
    if (wait === null || Date.now() > giveUpAt) break;
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
  return failure(UNREACHABLE, 503);
}

// A command that came too fast waits at the head of the queue, so that nothing is lost or overtaken.
async function deliver(url, options, giveUpAt) {
  for (;;) {
    const response = await attempt(url, options, giveUpAt);
    const seconds = response.status === 429 && Number(response.headers.get("Retry-After"));
    if (!seconds) return response;
    toast("Too many actions at once. Keep this page open, and yours will go through in a moment.");
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  }
}

function uploadSize(body) {
  if (!(body instanceof FormData)) return 0;
  return [...body.values()].reduce((sum, part) => sum + (part.size ?? 0), 0);
}

export function post(url, body, { id = newCommandId(), headers = {}, keepalive = false } = {}) {
  if (uploadSize(body) > MOST_UPLOADED) {
    const error = `That is too large. The most that the server takes here is ${MOST_UPLOADED / 1e6} MB. Nothing was changed.`;
    return Promise.resolve(failure(error, 413));
  }
  const options = { method: "POST", body, keepalive, headers: { ...headers, ...seatHeaders(), "X-Command": id } };
  const giveUpAt = Date.now() + WAITS.reduce((a, b) => a + b);
  queued++;
  queue = queue.then(() => deliver(url, options, giveUpAt)).finally(() => queued--);
  return queue;
}

// Whether the last command's answer leads to another page.
export const leadsAway = async () => !!(await queue)?.headers.has("HX-Redirect");

export function problemIn(text) {
  try {
    return JSON.parse(text);
  } catch {
    return { error: "The server couldn’t do that. Try again." };
  }
}
