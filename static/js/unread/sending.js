// Tells the server how far this seat has read. It is no command, so it never holds one up, and fails without a word.
import { seatHeaders } from "../post.js";
import * as storage from "../storage.js";

// Entries come in bunches.
const DELAY = 400;
const RETRY_DELAY = 5000;
// A mark that couldn't be sent is kept, since the page may be closed before the connection is back.
const KEY = `read-mark-${document.body.dataset.seat}`;
let wanted = 0;
let sent = 0;
let timer = null;

const keptMark = () => Number(storage.get(KEY));

async function send() {
  clearTimeout(timer);
  timer = null;
  if (wanted <= sent) return;
  const position = wanted;
  const url = document.querySelector("meta[name=mark-read]").content;
  const options = { method: "POST", body: new URLSearchParams({ position }), headers: seatHeaders(), keepalive: true };
  const response = await fetch(url, options).catch(() => null);
  if (response && response.status < 500) {
    sent = Math.max(sent, position);
    if (keptMark() <= sent) storage.remove(KEY);
  } else if (position > sent) {
    storage.set(KEY, `${Math.max(keptMark(), position)}`);
    timer ??= setTimeout(send, RETRY_DELAY);
  }
}

export function sendMark(position) {
  wanted = Math.max(wanted, position);
  if (wanted > sent) timer ??= setTimeout(send, DELAY);
}

export function sendKeptMark() {
  // It is ahead of the log if the server has gone back to a backup.
  if (keptMark() > Number(document.body.dataset.revision)) storage.remove(KEY);
  wanted = Math.max(wanted, keptMark());
  send();
}

addEventListener("pagehide", send);
document.addEventListener("visibilitychange", send);
document.addEventListener("table:reconnected", send);
