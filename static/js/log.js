// The live log's entries, for scripts that add to what the server drew. Some screens have no log.
export const log = document.getElementById("log");

// The newest first.
export const entries = () => [...log?.querySelectorAll(":scope > .entry") ?? []];
export const positionOf = (entry) => Number(entry?.dataset.position ?? 0);
export const entryWithId = (id) => document.getElementById(`entry-${id}`);

// Shows earlier pages until the entry is among them. It gives up if the log runs out, or a page can't be had.
export async function loadBackTo(id) {
  while (!entryWithId(id)) {
    const earlier = document.getElementById("earlier");
    if (!earlier) return;
    await htmx.ajax("GET", earlier.getAttribute("hx-get"), { source: earlier, target: earlier, swap: "outerHTML" });
    // A page that has come takes the button's place.
    if (earlier.isConnected) return;
  }
}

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
