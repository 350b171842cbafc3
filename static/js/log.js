// The live log's entries, for scripts that add to what the server drew. Some screens have no log.
export const log = document.getElementById("log");

// The newest first.
export const entries = () => [...log?.querySelectorAll(":scope > .entry") ?? []];
export const positionOf = (entry) => Number(entry?.dataset.position ?? 0);

// After each push, and after a page of earlier entries has come.
export function onLogChange(listener) {
  document.addEventListener("table:drawn", listener);
  if (!log) return;
  const observer = new MutationObserver((changes) => {
    const removed = changes.flatMap((change) => [...change.removedNodes]);
    if (removed.some((node) => node.id === "earlier")) listener();
  });
  observer.observe(log, { childList: true });
}
