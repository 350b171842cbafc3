// Keeps the page's socket open. Each connection names the revision that the page has, and gets what it missed.
import { applyUpdate } from "./drawing.js";
import { leadsAway, seatHeaders } from "./post.js";

const page = document.body.dataset;
const { seat, footing, screen, subject } = page;
const SEAT_LOST = 4403;
const SILENCE = page.heartbeat * 2500;
const GRACE = 600;

let socket;
let failures = 0;
let retry, watchdog, warning;

function show(state, text) {
  const line = document.getElementById("line");
  if (line.dataset.state === state) return;
  line.dataset.state = state;
  line.textContent = text;
  document.getElementById("offline").hidden = state !== "lost";
}

function hangUp() {
  clearTimeout(retry);
  clearTimeout(watchdog);
  if (!socket) return;
  socket.onclose = socket.onmessage = null;
  socket.close();
  socket = null;
}

function expectWithin(delay) {
  clearTimeout(watchdog);
  watchdog = setTimeout(lost, delay);
}

function connect() {
  hangUp();
  const query = new URLSearchParams({ seat, footing, screen, subject, since: page.revision });
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${page.table}socket/?${query}`);
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = ({ code }) => (code === SEAT_LOST ? leave() : lost());
  expectWithin(SILENCE / 2);
}

function receive(update) {
  expectWithin(SILENCE);
  if ("revision" in update) {
    applyUpdate(update);
  }
  clearTimeout(warning);
  show("live", "Live");
  if (failures) document.dispatchEvent(new Event("table:reconnected"));
  failures = 0;
}

function lost() {
  hangUp();
  if (failures++ === 0) warning = setTimeout(() => show("lost", "Offline"), GRACE);
  else checkSeat();
  retry = setTimeout(connect, Math.min(200 * 2 ** failures, 3000) * (0.5 + Math.random() / 2));
}

// A refused socket looks like any other failure, so ask over HTTP whether the seat is still ours.
async function checkSeat() {
  const response = await fetch(location.href, { method: "HEAD", headers: seatHeaders() }).catch(() => null);
  if (response?.status === 404 || (response?.ok && (response.headers.get("X-Footing") ?? "") !== footing)) leave();
}

async function leave() {
  hangUp();
  // Our own command may have ended the seat, and its answer can arrive after the socket closes.
  if (await leadsAway()) return;
  document.dispatchEvent(new Event("table:left"));
  // Names the seat, so that a browser with others doesn't slip into one of them unawares.
  if (page.seat) location.replace(`${page.table}?as=${page.seat}`);
  else location.reload();
}

addEventListener("online", connect);
document.addEventListener("table:behind", connect);
addEventListener("offline", () => location.hostname.match(/^(localhost|127\.)/) || lost());
addEventListener("pagehide", hangUp);
addEventListener("pageshow", ({ persisted }) => persisted && connect());
// Timers stop while a phone sleeps, and its socket may have died unnoticed.
document.addEventListener("visibilitychange", () => document.hidden || connect());
connect();
