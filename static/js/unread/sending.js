// Tells the server how far this seat has read. It is no command, so it never holds one up, and fails without a word.
import { seatHeaders } from "../post.js";

// Entries come in bunches.
const DELAY = 400;
const RETRY_DELAY = 5000;
let wanted = 0;
let sent = 0;
let timer = null;

async function send() {
  clearTimeout(timer);
  timer = null;
  if (wanted <= sent) return;
  const position = wanted;
  const url = document.querySelector("meta[name=mark-read]").content;
  const options = { method: "POST", body: new URLSearchParams({ position }), headers: seatHeaders(), keepalive: true };
  const response = await fetch(url, options).catch(() => null);
  if (response && response.status < 500) sent = Math.max(sent, position);
  else timer ??= setTimeout(send, RETRY_DELAY);
}

export function sendMark(position) {
  wanted = position;
  if (wanted > sent) timer ??= setTimeout(send, DELAY);
}

addEventListener("pagehide", send);
document.addEventListener("visibilitychange", send);
document.addEventListener("table:reconnected", send);
