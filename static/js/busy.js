// Keeps a control from acting again while its work is under way. It isn't `disabled`, which would lose the focus.

// A tap this soon after a result appeared was on its way before the result could be seen.
const REACTION = 400;
const FINGER_WIDTH = 30;
const CONTROLS = "button, a[href], [role=button]";

// Each is { source, working, inert, point }: what was used, what shows it, what is held, and where the finger was.
const holds = new Set();
let finger = null;

export const isHeld = (element) => [...holds].some((each) => each.inert.has(element));

function controlUnder(point) {
  const hasMovedOn = !point || !finger || Math.hypot(point.x - finger.x, point.y - finger.y) > FINGER_WIDTH;
  return hasMovedOn ? null : document.elementFromPoint(point.x, point.y)?.closest(CONTROLS);
}

function setState(element, name, isOn) {
  if (isOn) element.setAttribute(name, "true");
  else element.removeAttribute(name);
}

// Called after anything is drawn, since that wipes the marks and can put another control under the finger.
export function markHeld() {
  const all = [...holds];
  for (const each of all) {
    const control = controlUnder(each.point);
    // Work that has stopped to ask a question needs its answer.
    const isAnswer = each.working && control?.closest("[data-interrupts]");
    if (control && !isAnswer) each.inert.add(control);
  }
  const held = new Set(all.flatMap((each) => [...each.inert]));
  for (const element of new Set([...document.querySelectorAll("[data-local-held]"), ...held])) {
    element.toggleAttribute("data-local-held", held.has(element));
    setState(element, "aria-disabled", held.has(element) && !element.matches("form"));
    setState(element, "aria-busy", all.some((each) => each.working === element));
    element.classList.toggle("htmx-request", all.some((each) => each.source === element));
  }
}

// `source` is a control, or a form along with the button that submitted it.
export function hold(source, submitter) {
  const buttons = source.matches("form") ? source.querySelectorAll("button:not([type=button])") : [];
  const working = submitter ?? buttons[0] ?? source;
  const held = { source, working, inert: new Set([source, working, ...buttons]), point: finger };
  holds.add(held);
  markHeld();
  return held;
}

export function release(held) {
  holds.delete(held);
  markHeld();
}

export function releaseSoon(held) {
  held.working = null;
  markHeld();
  setTimeout(release, REACTION, held);
}

// For when a dialog has just opened or closed.
export function holdWhatIsUnderTheFinger() {
  const held = { inert: new Set(), point: finger };
  holds.add(held);
  releaseSoon(held);
}

function ignoreIfHeld(event) {
  const target = event.type === "submit" ? event.target : event.target.closest?.(CONTROLS);
  if (!isHeld(target)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

// A browser clicks a button again and again for as long as Enter is down.
function ignoreRepeatedEnter(event) {
  if (event.repeat && event.key === "Enter" && event.target.closest(CONTROLS)) event.preventDefault();
}

addEventListener("keydown", ignoreRepeatedEnter, { capture: true });
addEventListener("click", ignoreIfHeld, { capture: true });
addEventListener("submit", ignoreIfHeld, { capture: true });
addEventListener("pointerdown", ({ clientX: x, clientY: y }) => (finger = { x, y }), { capture: true });
addEventListener("keydown", () => (finger = null), { capture: true });
addEventListener("pageshow", ({ persisted }) => persisted && holds.forEach(release));
document.addEventListener("table:drawn", markHeld);
