// Draws pushed updates in order. They wait for a tap to end, and for a word being composed in a field that would move.
import { afterComposing, fieldBeingComposed, finishComposing } from "./composing.js";
import { applyUpdate } from "./drawing.js";
import { afterTap, isMidTap } from "./mid-tap.js";

// A predictive keyboard can leave a word unfinished for good, and a pause may be next in line.
const LONGEST_WAIT = 5000;
const waiting = [];

const idsIn = (root) => [...root.querySelectorAll("[id]")].map((element) => element.id);

// What is around an element and what comes before it, among the ids that both versions of its region have.
function placeOf(element, region, sharedIds) {
  const ids = idsIn(region).filter((id) => sharedIds.includes(id));
  const before = ids.slice(0, ids.indexOf(element.id)).sort();
  const around = [];
  for (let node = element; node !== region; node = node.parentElement) around.push(node.tagName, node.id);
  return [...around, ...before].join(" ");
}

function wouldMove(field, html) {
  const fresh = new DOMParser().parseFromString(html, "text/html").body.firstElementChild;
  const old = document.getElementById(fresh.id);
  if (!old?.contains(field)) return false;
  const anchor = field.closest("[id]");
  const freshAnchor = fresh.querySelector(`#${CSS.escape(anchor.id)}`);
  if (!freshAnchor) return false;
  const freshIds = idsIn(fresh);
  const sharedIds = idsIn(old).filter((id) => freshIds.includes(id));
  return placeOf(anchor, old, sharedIds) !== placeOf(freshAnchor, fresh, sharedIds);
}

function mustWait({ regions, entries }) {
  const field = fieldBeingComposed();
  return field !== null && [...regions, ...entries].some((html) => wouldMove(field, html));
}

export function receiveUpdate(update) {
  if (waiting.length > 0) {
    waiting.push(update);
  } else if (mustWait(update)) {
    waiting.push(update);
    const timer = setTimeout(finishComposing, LONGEST_WAIT);
    afterComposing(() => {
      clearTimeout(timer);
      // A tap may have ended the word. Its control must still be there for the rest of that event.
      setTimeout(() => afterTap(() => waiting.splice(0).forEach(applyUpdate)));
    });
  } else if (isMidTap()) {
    waiting.push(update);
    afterTap(() => waiting.splice(0).forEach(receiveUpdate));
  } else {
    applyUpdate(update);
  }
}
