// Asks for the parts of the page that a push or the first load left out, and warns when they don't come.
import { showBehind } from "./line.js";
import { seatHeaders } from "./post.js";

const page = document.body.dataset;
const TIMEOUT = 60_000;
// Long enough for one request to fail and the next to be answered.
const WARNING_DELAY = 5000;

// Both by route.
const warningTimers = new Map();
const overdue = new Set();

export function addressOf(route, asked) {
  return `${page.table}${route}/?${new URLSearchParams({ screen: page.screen, subject: page.subject, ...asked })}`;
}

function startWaiting(route) {
  if (warningTimers.has(route)) return;
  const warn = () => {
    overdue.add(route);
    showBehind(true);
  };
  warningTimers.set(route, setTimeout(warn, WARNING_DELAY));
}

export function stopWaiting(route) {
  clearTimeout(warningTimers.get(route));
  warningTimers.delete(route);
  overdue.delete(route);
  showBehind(overdue.size > 0);
}

// Resolves to what `read` makes of the response, or to null if there was none or it was a refusal.
export async function fetchParts(route, asked, read) {
  startWaiting(route);
  const options = { headers: seatHeaders(), signal: AbortSignal.timeout(TIMEOUT) };
  const answer = await fetch(addressOf(route, asked), options)
    .then((response) => (response.ok ? read(response) : null))
    .catch(() => null);
  if (answer !== null) stopWaiting(route);
  return answer;
}
