// A line that had no answer when its page closed is back in its form. If it had arrived, it is taken out again.
import * as storage from "../storage.js";
import { signatureOf, turnsOutToHaveArrived } from "../unanswered.js";
import { takeOut } from "./emptying.js";
import { cameBack, contentsOf } from "./lines.js";
import { fieldsOf } from "./unsent.js";

const PREFIX = `unanswered ${document.body.dataset.seat} `;

export function noteAsUnanswered(id, form, body) {
  const command = { id, sentAt: Date.now(), url: form.getAttribute("hx-post"), body: body.toString() };
  storage.set(PREFIX + id, JSON.stringify(command));
}

export const noteAsAnswered = (id) => storage.remove(PREFIX + id);

function earlierCommands() {
  const commands = storage.keysStartingWith(PREFIX).map((key) => JSON.parse(storage.get(key)));
  commands.sort((one, other) => one.sentAt - other.sentAt);
  return commands.map((command) => ({ ...command, body: new URLSearchParams(command.body) }));
}

// Returns whether the form holds the words that were sent.
function markAsCameBack(form, sent) {
  let isHeld = false;
  for (const field of fieldsOf(form)) {
    const { lines } = contentsOf(field);
    const line = sent.getAll(field.name).find(Boolean);
    if (!line) continue;
    cameBack.set(field, [...lines, line]);
    if (contentsOf(field).lines.length > 0) isHeld = true;
    else cameBack.set(field, lines);
  }
  return isHeld;
}

async function askAbout({ id, url, body }) {
  const forms = [...document.querySelectorAll("[data-clears]")].filter((form) => form.getAttribute("hx-post") === url);
  // Its form is on another page.
  if (forms.length === 0) return;
  const form = forms.find((each) => markAsCameBack(each, body));
  if (!form) {
    noteAsAnswered(id);
  } else if (await turnsOutToHaveArrived(signatureOf(url, body), id)) {
    takeOut(form, body);
    noteAsAnswered(id);
  }
}

earlierCommands().forEach(askAbout);
