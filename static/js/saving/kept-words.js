// Where unsent words are kept. Tabs share the storage, so each writes a field's words to a slot of its own.
import * as storage from "../storage.js";

export const PREFIX = `unsent ${document.body.dataset.seat} `;

// By a field's key: the words that this tab has for it, their slot, and whether they were typed here.
const held = new Map();

export const keptWordsOutliveTheTab = () => !storage.keysStartingWith(PREFIX).some(storage.isOnlyInMemory);

export const inThisTab = (key) => held.get(key)?.words;

export function forget(key) {
  if (held.has(key)) storage.remove(held.get(key).slot);
  held.delete(key);
}

function store(key, words) {
  forget(key);
  const slot = `${key} ${Date.now()} ${Math.random()}`;
  storage.set(slot, words);
  held.set(key, { words, slot, isTypedHere: true });
}

// Words that were only put back aren't copied, or they would outlast being sent from the tab that they came from.
export function keep(key, words) {
  const isStored = held.has(key) && storage.get(held.get(key).slot) === words;
  if (!isStored) store(key, words);
}

// What was typed in this tab, or else the newest from any. An older page's slot is the bare key.
export function recall(key) {
  if (held.get(key)?.isTypedHere) return inThisTab(key);
  held.delete(key);
  const slot = storage.keysStartingWith(key).filter((each) => `${each} `.startsWith(`${key} `)).sort().pop();
  if (slot) held.set(key, { words: storage.get(slot), slot, isTypedHere: false });
  return inThisTab(key);
}

// Makes this tab's words the newest, so that a reload gets them and not another tab's.
addEventListener("pagehide", () => {
  for (const [key, { words, isTypedHere }] of [...held]) {
    if (isTypedHere) store(key, words);
  }
});
