// Which of the log's entries someone could be reading now.
import { entries, onLogChange, positionOf } from "../log.js";

const onScreen = new Set();

// 0 if the tab is hidden, a dialog is in front, or a phone shows another pane.
export function newestInView() {
  if (document.hidden || document.querySelector("dialog:modal")) return 0;
  const shown = [...onScreen].filter((entry) => entry.offsetParent !== null);
  return Math.max(0, ...shown.map(positionOf));
}

export function onViewChange(listener) {
  const observer = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) {
      if (isIntersecting) onScreen.add(target);
      else onScreen.delete(target);
    }
    listener();
  });
  const observeAll = () => entries().forEach((entry) => observer.observe(entry));
  onLogChange(observeAll);
  observeAll();
  document.addEventListener("visibilitychange", listener);
  document.addEventListener("close", listener, { capture: true });
}
