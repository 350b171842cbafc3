// A seat's tabs all hear of the same things. The first to claim one tells of it.
import * as storage from "../storage.js";

const KEY = `told-${document.body.dataset.seat}`;
const MOST_KEPT = 100;

const claimed = () => storage.get(KEY)?.split(" ") ?? [];
const keep = (ids) => storage.set(KEY, ids.slice(-MOST_KEPT).join(" "));

// Resolves to whether this tab was first.
export function claim(id) {
  return navigator.locks.request(KEY, () => {
    if (claimed().includes(id)) return false;
    keep([...claimed(), id]);
    return true;
  });
}

// For something that no longer waits, and would be news if it came back.
export function release(id) {
  return navigator.locks.request(KEY, () => keep(claimed().filter((each) => each !== id)));
}
