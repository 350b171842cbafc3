// The line of what a character does. It waits in this browser until a roll has taken it to the server.
// Its listener must come first, since this one wraps the way that it sends.
import "./commands.js";
import { afterComposing } from "./composing.js";
import { problemIn } from "./post.js";
import * as storage from "./storage.js";

const FIELD = "[data-next-line]";
const CARDS_LINE = "[data-card-line] [name=line]";
const KEY = `next line ${document.body.dataset.seat}`;
// Whatever throws dice, and a move or a letter that needs none.
const MAKES_A_CARD = [
  "[data-roll]",
  '[hx-post*="/roll/"]',
  '[hx-post$="/go-ahead/"]',
  '[hx-post*="/letters/"][hx-post$="/play/"]',
].join();

// On its way with a roll. It stays in storage until that is answered, but no second roll may take it.
let beingSent = "";

const waiting = () => (storage.get(KEY) === beingSent ? "" : storage.get(KEY) ?? "");

function keep(line) {
  if (line) storage.set(KEY, line);
  else storage.remove(KEY);
}

function fillFields() {
  for (const field of document.querySelectorAll(FIELD)) {
    if (field.value === waiting()) continue;
    afterComposing(() => {
      field.value = waiting();
      field.dispatchEvent(new CustomEvent("input", { bubbles: true, detail: "filled" }));
    });
  }
}

async function sendWithLine(send, url, request) {
  const line = beingSent ? "" : waiting();
  if (!line.trim()) return send(url, request);
  request.body.set("line", line);
  beingSent = line;
  fillFields();
  let isUsed = false;
  try {
    const response = await send(url, request);
    // Any other answer is a refusal, or a question to be answered before the roll.
    isUsed = response.status === 204;
    return response;
  } finally {
    const typedSince = waiting();
    beingSent = "";
    keep(isUsed ? typedSince : `${line} ${typedSince}`.trim());
    fillFields();
  }
}

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.request.method !== "POST" || !ctx.sourceElement.matches(MAKES_A_CARD)) return;
  const send = ctx.fetch;
  ctx.fetch = (url, request) => sendWithLine(send, url, request);
});

// The roll had taken the line that was given back, so the next roll mustn't.
document.addEventListener("table:arrived-late", ({ detail: { body } }) => {
  const line = body.get("line")?.trim();
  if (!line || !waiting().startsWith(line)) return;
  keep(waiting().slice(line.length).trim());
  fillFields();
});

document.addEventListener("input", ({ target, detail }) => {
  if (!target.matches(FIELD) || detail === "filled") return;
  keep(target.value);
  fillFields();
});

// On the sheet there is no form to send, so Enter only puts a phone's keyboard away.
document.addEventListener("keydown", ({ target, key, defaultPrevented }) => {
  const isOnAPhone = matchMedia("(pointer: coarse)").matches;
  if (key === "Enter" && !defaultPrevented && isOnAPhone && target.matches(FIELD) && !target.form) target.blur();
});

// A browser would put the caret before the words that a card's line has already.
document.addEventListener("htmx:after:settle", ({ target }) => {
  const field = target.querySelector(CARDS_LINE);
  field?.setSelectionRange(field.value.length, field.value.length);
});

// Its field wraps, so that a long line can be read whole, but Enter still sends it.
document.addEventListener("beforeinput", (event) => {
  if (event.inputType !== "insertLineBreak" || !event.target.matches(CARDS_LINE)) return;
  event.preventDefault();
  event.target.form.requestSubmit();
});

// A card's line was changed while this one was being typed. Both are now in view, so a second try may replace it.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const form = ctx.sourceElement;
  if (ctx.response.status !== 409 || !form.matches("[data-card-line]")) return;
  const { theirs } = problemIn(ctx.text);
  if (theirs !== undefined) form.elements.was.value = theirs;
});

document.addEventListener("table:drawn", fillFields);
document.addEventListener("htmx:after:swap", fillFields);
addEventListener("storage", fillFields);
fillFields();
