// Sends commands one at a time and in order. Each has an id, so that trying again can't apply it twice.
const WAITS = [250, 750, 1500];
const TIMEOUT = 15_000;
export const UNREACHABLE = "The server can’t be reached.";

let queue = Promise.resolve();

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
  return Response.json({ error: UNREACHABLE }, { status: 503 });
}

export function post(url, body, { id = newCommandId(), headers = {}, keepalive = false } = {}) {
  const options = { method: "POST", body, keepalive, headers: { ...headers, ...seatHeaders(), "X-Command": id } };
  const giveUpAt = Date.now() + WAITS.reduce((a, b) => a + b);
  queue = queue.then(() => attempt(url, options, giveUpAt));
  return queue;
}

export function problemIn(text) {
  try {
    return JSON.parse(text);
  } catch {
    return { error: "The server couldn’t do that. Try again." };
  }
}
