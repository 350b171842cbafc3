// The first release kept each field's unsaved text in its tab, as [the server's text, the typed text].
import * as outbox from "./outbox.js";

const PREFIX = `draft ${document.body.dataset.seat} `;

function keysOfDrafts() {
  try {
    return Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    // The browser blocks storage, so nothing was kept.
    return [];
  }
}

export function moveEarlierDraftsToTheOutbox() {
  for (const key of keysOfDrafts()) {
    const [base, wanted] = JSON.parse(sessionStorage.getItem(key));
    const now = Date.now();
    outbox.write({
      url: key.slice(PREFIX.length),
      name: "text",
      label: "Typed before the upgrade",
      base,
      wanted,
      seen: Number(document.body.dataset.revision),
      editedAt: now,
      dueAt: now,
    });
    sessionStorage.removeItem(key);
  }
}
