// Keeps the page's socket open. Each connection names the revision that the page has, and gets what it missed.
import { showSocketState } from "./line.js";
import { leadsAway, seatHeaders } from "./post.js";
import { receiveUpdate } from "./updates.js";
import { BUILD, reloadForUpgrade } from "./upgrade.js";

const page = document.body.dataset;
// The codes that the server closes with.
const SEAT_LOST = 4403;
const UPGRADED = 4409;
// Two and a half heartbeats.
const LONGEST_SILENCE = page.heartbeat * 2500;
// A connection that is back this soon isn't worth a warning.
const WARNING_DELAY = 600;
const LONGEST_RETRY_DELAY = 3000;

let socket;
let failures = 0;
let retryTimer;
let silenceTimer;
let warningTimer;

function disconnect() {
  clearTimeout(retryTimer);
  clearTimeout(silenceTimer);
  if (!socket) return;
  socket.onclose = null;
  socket.onmessage = null;
  socket.close();
  socket = null;
}

function expectMessageWithin(delay) {
  clearTimeout(silenceTimer);
  silenceTimer = setTimeout(reconnectLater, delay);
}

function connect() {
  disconnect();
  document.dispatchEvent(new Event("table:connecting"));
  const query = new URLSearchParams({
    seat: page.seat,
    footing: page.footing,
    screen: page.screen,
    subject: page.subject,
    since: page.revision,
    build: BUILD,
  });
  const origin = location.origin.replace("http", "ws");
  socket = new WebSocket(`${origin}${page.table}socket/?${query}`);
  socket.onmessage = ({ data }) => onMessage(JSON.parse(data));
  socket.onclose = ({ code }) => onClose(code);
  expectMessageWithin(LONGEST_SILENCE / 2);
}

// A heartbeat is an empty message.
function onMessage(message) {
  expectMessageWithin(LONGEST_SILENCE);
  if ("revision" in message) receiveUpdate(message);
  clearTimeout(warningTimer);
  showSocketState("live");
  if (failures > 0) document.dispatchEvent(new Event("table:reconnected"));
  failures = 0;
}

function onClose(code) {
  if (code === SEAT_LOST) {
    leave();
  } else if (code === UPGRADED) {
    disconnect();
    showSocketState("lost");
    reloadForUpgrade();
  } else {
    reconnectLater();
  }
}

function retryDelay() {
  const delay = Math.min(200 * 2 ** failures, LONGEST_RETRY_DELAY);
  // Spread out, so that after a restart the pages don't all come back at once.
  return delay * (0.5 + Math.random() / 2);
}

function reconnectLater() {
  disconnect();
  failures += 1;
  if (failures === 1) warningTimer = setTimeout(() => showSocketState("lost"), WARNING_DELAY);
  else checkSeat();
  retryTimer = setTimeout(connect, retryDelay());
}

// A refused socket looks like any other failure, so ask over HTTP whether the seat is still ours.
async function checkSeat() {
  const response = await fetch(location.href, { method: "HEAD", headers: seatHeaders() }).catch(() => null);
  if (!response) return;
  const footing = response.headers.get("X-Footing") ?? "";
  const hasSeatChanged = response.ok && footing !== page.footing;
  if (response.status === 404 || hasSeatChanged) leave();
}

async function leave() {
  disconnect();
  // Our own command may have ended the seat, and its answer can arrive after the socket closes.
  if (await leadsAway()) return;
  document.dispatchEvent(new Event("table:left"));
  // Names the seat, so that a browser with others doesn't slip into one of them unawares.
  if (page.seat) location.replace(`${page.table}?as=${page.seat}`);
  else location.reload();
}

addEventListener("online", connect);
addEventListener("offline", () => {
  const isServerOnThisMachine = /^(localhost|127\.)/.test(location.hostname);
  if (!isServerOnThisMachine) reconnectLater();
});
addEventListener("pagehide", disconnect);
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) connect();
});
document.addEventListener("table:behind", connect);
document.addEventListener("visibilitychange", () => {
  // Timers stop while a phone sleeps, and its socket may have died unnoticed.
  if (!document.hidden) connect();
});
connect();
