// Opens and closes the list of what is waiting, and tells of anything new in it.
import { announce } from "./announcing.js";
import { flash } from "./drawing.js";
import { addControls } from "./waiting-controls.js";

const waiting = document.getElementById("waiting");
let textsBefore = new Map();
let focusedBefore = null;

const toggle = () => waiting.querySelector(".waiting-toggle");
const isOpen = () => waiting.hasAttribute("data-local-open");
// On anything wider, the open list has a place of its own.
const coversThePage = () => matchMedia("(max-width: 39.99rem)").matches;

function setOpen(open) {
  waiting.toggleAttribute("data-local-open", open);
  document.body.classList.toggle("waiting-open", open);
  toggle()?.setAttribute("aria-expanded", open);
}

function textsById() {
  const items = [...waiting.querySelectorAll("#waiting-now > li")];
  return new Map(items.map((item) => [item.id, item.firstElementChild.textContent.trim()]));
}

function tellOfArrivals() {
  const arrivals = [...textsById()].filter(([id, text]) => textsBefore.get(id) !== text);
  for (const [, text] of arrivals) announce(`Waiting for you: ${text}`);
  if (arrivals.length > 0) flash(waiting);
}

// When the focused button has gone or been hidden, the keyboard stays at the line.
function keepFocus() {
  if (!focusedBefore) return;
  const isStillShown = focusedBefore.isConnected && focusedBefore.offsetParent !== null;
  const control = isStillShown ? focusedBefore : toggle();
  control?.focus({ preventScroll: true });
}

function beforePush() {
  textsBefore = textsById();
  focusedBefore = waiting.contains(document.activeElement) ? document.activeElement : null;
}

function afterPush() {
  const isEmpty = toggle() === null;
  setOpen(isOpen() && !isEmpty);
  addControls();
  keepFocus();
  tellOfArrivals();
}

function onClick({ target }) {
  if (target.closest(".waiting-toggle")) {
    setOpen(!isOpen());
    return;
  }
  const turnsToThePage = target.closest("#waiting a, [data-show-entry], [data-show-pane], [data-in-pane]");
  if (turnsToThePage && coversThePage()) setOpen(false);
}

function closeOnEscape({ key }) {
  if (key !== "Escape" || !isOpen()) return;
  toggle().focus();
  setOpen(false);
}

if (waiting) {
  addControls();
  document.addEventListener("table:drawing", beforePush);
  document.addEventListener("table:drawn", afterPush);
  document.addEventListener("click", onClick);
  waiting.addEventListener("keydown", closeOnEscape);
}
