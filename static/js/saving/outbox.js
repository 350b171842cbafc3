// What this seat has entered in self-saving fields and the server has yet to accept. All of its tabs share it.
//
// There is one entry for each field:
//   url, name     where it is posted, and as which parameter: "text" or "value". With no name, it is only kept
//   label, shown  the field's name and its wanted value, for people to read
//   oneLine       whether its text may hold no line break
//   base          the server's value when the editing began
//   wanted        the value now in the field
//   seen          the page's revision at the last edit
//   editedAt      when that edit was made
//   dueAt         when the pause after the last edit ends
//   attempt       { id, value, at } of a save that has had no answer
//   unreachable   whether the last try failed to reach the server
//   theirs        someone else's value, if it clashes with this one
//   problem       why the server refused it
import * as storage from "../storage.js";

const PREFIX = `unsaved ${document.body.dataset.seat} `;
const STORED_NOTICE = `saved ${document.body.dataset.seat}`;

// What this tab last wrote for each field.
const written = new Map();

const announce = (type, detail) => document.dispatchEvent(new CustomEvent(type, { detail }));

export const isClashing = (entry) => typeof entry.theirs === "string";
export const needsPerson = (entry) => isClashing(entry) || Boolean(entry.problem);
export const outlivesTheTab = () => !storage.keysStartingWith(PREFIX).some(storage.isOnlyInMemory);

export function read(url) {
  return JSON.parse(storage.get(PREFIX + url));
}

// In the order of their editing.
export function entries() {
  const urls = storage.keysStartingWith(PREFIX).map((key) => key.slice(PREFIX.length));
  const found = urls.map(read).filter(Boolean);
  return found.sort((a, b) => a.editedAt - b.editedAt);
}

export function remove(url) {
  written.delete(url);
  storage.remove(PREFIX + url);
  announce("outbox:changed");
}

// An entry with nothing left to send is dropped.
export function write(entry) {
  if (entry.wanted === entry.base && !entry.attempt) return remove(entry.url);
  written.set(entry.url, entry);
  storage.set(PREFIX + entry.url, JSON.stringify(entry));
  announce("outbox:changed");
}

// Tells every tab what the server holds for a field, since no push reaches a field in a dialog.
export function reportStored(url, value, revision) {
  announce("outbox:stored", { url, value, revision });
  storage.set(STORED_NOTICE, JSON.stringify({ url, value, revision }));
  storage.remove(STORED_NOTICE);
}

// Storage has no locks, so another tab may write back an entry that it read just before this tab's last edit.
function restoreOverwrittenEdit(url) {
  const ours = written.get(url);
  const stored = read(url);
  if (!ours || !stored || stored.editedAt >= ours.editedAt) return;
  const { wanted, shown, seen, editedAt, dueAt } = ours;
  write({ ...stored, wanted, shown, seen, editedAt, dueAt });
}

addEventListener("storage", ({ key, newValue }) => {
  if (key === STORED_NOTICE && newValue) announce("outbox:stored", JSON.parse(newValue));
  if (!key?.startsWith(PREFIX)) return;
  restoreOverwrittenEdit(key.slice(PREFIX.length));
  announce("outbox:changed");
});
