// Marks a control from the moment that a finger lands on it. `:active` comes late on Android, which first waits to see
// whether the finger is scrolling, and may not come at all on iOS.
const CONTROLS = "button, a[href], summary, [role=button], [type=checkbox], [type=radio]";
const TICKABLE = "[type=checkbox], [type=radio], [type=file]";
// A quick tap is over before the next frame, and would never be seen.
const SHORTEST_PRESS = 100;

// For each pointer that is down on a control: { control, at }.
const presses = new Map();

export function controlAt(target) {
  const label = target.closest("label");
  if (label?.control?.matches(TICKABLE)) return label.control.disabled ? null : label;
  const control = target.closest(CONTROLS);
  return control?.matches(":disabled, [aria-disabled=true]") ? null : control;
}

// compat api.Element.click_event.type_pointerevent: these are pointer events, not clicks.
function press({ target, pointerId, button, timeStamp }) {
  const control = button === 0 && controlAt(target);
  if (!control) return;
  presses.set(pointerId, { control, at: timeStamp });
  control.toggleAttribute("data-local-pressed", true);
}

function unmark(control) {
  const isPressedAgain = [...presses.values()].some((each) => each.control === control);
  control.toggleAttribute("data-local-pressed", isPressedAgain);
}

// compat api.Element.click_event.type_pointerevent: so are these.
function lift({ type, pointerId, timeStamp }) {
  if (!presses.has(pointerId)) return;
  const { control, at } = presses.get(pointerId);
  presses.delete(pointerId);
  if (type === "pointerup") setTimeout(() => unmark(control), at + SHORTEST_PRESS - timeStamp);
  else unmark(control);
}

// The browser's own menu, or another window, takes the pointer, and the page never hears it lift.
function liftAll() {
  for (const pointerId of [...presses.keys()]) lift({ pointerId });
}

addEventListener("pointerdown", press, { capture: true });
addEventListener("pointerup", lift, { capture: true });
addEventListener("pointercancel", lift, { capture: true });
// compat api.Element.contextmenu_event: iOS cancels the pointer instead.
addEventListener("contextmenu", liftAll);
addEventListener("blur", liftAll);
