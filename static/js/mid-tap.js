// A push drawn between a finger landing and its click can move the control, so that the tap misses or hits another.
import { controlAt } from "./pressing.js";

// A finger that stays down for longer is dragging, or resting.
const LONGEST_TAP = 500;

let timer = null;
const waitingActions = [];

export const isMidTap = () => timer !== null;

// Acts now, or else as soon as the tap is over.
export function afterTap(action) {
  if (isMidTap()) waitingActions.push(action);
  else action();
}

function endTap() {
  clearTimeout(timer);
  timer = null;
  for (const action of waitingActions.splice(0)) action();
}

function startTap({ target }) {
  if (!controlAt(target)) return;
  clearTimeout(timer);
  timer = setTimeout(endTap, LONGEST_TAP);
}

addEventListener("pointerdown", startTap, { capture: true });
addEventListener("pointercancel", endTap, { capture: true });
// The control must stay as it is for the rest of the click.
addEventListener("click", () => setTimeout(endTap), { capture: true });
