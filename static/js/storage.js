// The browser's storage, which may be full or blocked. What it won't take is kept for as long as this page is open.
const inMemory = new Map();

function withStorage(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export const isOnlyInMemory = (key) => inMemory.has(key);

export const get = (key) => inMemory.get(key) ?? withStorage(() => localStorage.getItem(key));

export function remove(key) {
  inMemory.delete(key);
  withStorage(() => localStorage.removeItem(key));
}

export function set(key, text) {
  try {
    localStorage.setItem(key, text);
    inMemory.delete(key);
  } catch {
    // Otherwise the next page would take the older text for the latest.
    remove(key);
    inMemory.set(key, text);
  }
}

export function keysStartingWith(prefix) {
  const lasting = withStorage(() => Object.keys(localStorage)) ?? [];
  return [...new Set([...lasting, ...inMemory.keys()])].filter((key) => key.startsWith(prefix));
}
