// Keeps a control from acting again while its work is under way. It isn't `disabled`, which would lose the focus.

// A tap this soon after a result appeared was on its way before the result could be seen.
const REACTION_TIME = 400;
// Work that takes longer than this is shown to be slow.
const SLOW_AFTER = 150;
const FINGER_WIDTH = 30;
const CONTROLS = "button, a[href], [role=button]";

// Each hold has:
//   source   the control or form that was used
//   working  the control that shows that work is under way
//   inert    the controls that do nothing meanwhile
//   point    where the finger was, until it lands somewhere else, scrolls the page or presses a key
//   isSlow   whether the work has taken more than a moment
const holds = new Set();
let finger = null;
// The frame that will look under the finger, if one is due.
let nextLook = null;

export const isHeld = (element) => [...holds].some((each) => each.inert.has(element));

const isFingerAt = (point) => Math.hypot(point.x - finger.x, point.y - finger.y) <= FINGER_WIDTH;

function controlUnder(point) {
  if (!point || !finger) return null;
  return document.elementFromPoint(point.x, point.y)?.closest(CONTROLS);
}

function setState(element, name, isOn) {
  if (isOn) element.setAttribute(name, "true");
  else element.removeAttribute(name);
}

function extendToControlUnderFinger(held) {
  const control = controlUnder(held.point);
  if (!control) return;
  // Work that has stopped to ask a question needs its answer.
  const isAnswer = held.working && control.closest("[data-interrupts]");
  if (!isAnswer) held.inert.add(control);
}

function lookUnderFinger() {
  if (nextLook === null) return;
  cancelAnimationFrame(nextLook);
  nextLook = null;
  holds.forEach(extendToControlUnderFinger);
  mark();
}

// Called after anything is drawn, since that wipes the marks and can put another control under the finger.
export function markHeld() {
  mark();
  // Looking lays the page out, so it waits for the frame that must do that anyway.
  if (holds.size > 0) nextLook ??= requestAnimationFrame(lookUnderFinger);
}

function mark() {
  const all = [...holds];
  const held = new Set(all.flatMap((each) => [...each.inert]));
  const heldBefore = document.querySelectorAll("[data-local-held]");
  for (const element of new Set([...heldBefore, ...held])) {
    element.toggleAttribute("data-local-held", held.has(element));
    setState(element, "aria-disabled", held.has(element) && !element.matches("form"));
    setState(element, "aria-busy", all.some((each) => each.working === element));
    element.toggleAttribute("data-local-slow", all.some((each) => each.working === element && each.isSlow));
    element.classList.toggle("htmx-request", all.some((each) => each.source === element));
  }
}

function markSlow(held) {
  held.isSlow = true;
  if (held.working && holds.has(held)) mark();
}

// `source` is a control, or a form along with the button that submitted it.
export function hold(source, submitter) {
  const buttons = source.matches("form") ? source.querySelectorAll("button:not([type=button])") : [];
  const working = submitter ?? buttons[0] ?? source;
  const held = { source, working, inert: new Set([source, working, ...buttons]), point: finger };
  holds.add(held);
  markHeld();
  setTimeout(() => markSlow(held), SLOW_AFTER);
  return held;
}

export function release(held) {
  holds.delete(held);
  markHeld();
}

export function releaseSoon(held) {
  held.working = null;
  markHeld();
  setTimeout(() => release(held), REACTION_TIME);
}

// For when a dialog has just opened or closed.
export function holdWhatIsUnderTheFinger() {
  const held = { inert: new Set(), point: finger };
  holds.add(held);
  releaseSoon(held);
}

function ignoreIfHeld(event) {
  // A tap can come before that frame does.
  lookUnderFinger();
  const target = event.type === "submit" ? event.target : event.target.closest?.(CONTROLS);
  if (!isHeld(target)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

// A browser clicks a button again and again for as long as Enter is down.
function ignoreRepeatedEnter(event) {
  if (event.repeat && event.key === "Enter" && event.target.closest(CONTROLS)) event.preventDefault();
}

function rememberFinger(event) {
  finger = { x: event.clientX, y: event.clientY };
  // A finger that comes back after tapping elsewhere isn't repeating its first tap.
  for (const held of holds) {
    if (held.point && !isFingerAt(held.point)) held.point = null;
  }
}

// What scrolling or a key brings under the finger was brought there on purpose.
function forgetPoints() {
  for (const held of holds) held.point = null;
}

function forgetFinger() {
  finger = null;
  forgetPoints();
}

addEventListener("keydown", ignoreRepeatedEnter, { capture: true });
addEventListener("click", ignoreIfHeld, { capture: true });
addEventListener("submit", ignoreIfHeld, { capture: true });
addEventListener("pointerdown", rememberFinger, { capture: true });
// A browser cancels a touch that turns into a scroll.
addEventListener("pointercancel", forgetPoints, { capture: true });
// compat api.Element.wheel_event: an iPhone scrolls by touch.
addEventListener("wheel", forgetPoints, { capture: true, passive: true });
addEventListener("keydown", forgetFinger, { capture: true });
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) holds.forEach(release);
});
document.addEventListener("table:drawn", markHeld);
