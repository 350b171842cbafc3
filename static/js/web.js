// The web of everyone: dragging people about, and picking out the ties of whoever is pointed at.
import { clearToast, toast } from "./notices.js";
import { post, problemIn } from "./post.js";
import { drawnRevision } from "./stale.js";

// Places are percentages here, and the server keeps tenths of those.
const PARTS_OF_A_PERCENT = 10;
// These are in pixels. Below a face there must be room for its name.
const LEAST_DRAG = 6;
const KEY_STEP = 16;
const MARGIN = 26;
const BOTTOM_MARGIN = 48;
const HOLD_TIME = 250;
const PAUSE_AFTER_KEYS = 600;
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// By id, moves that the server has yet to draw: where from, where to, and once it has answered, in which revision.
const moves = new Map();
let drag = null;
let hasJustDragged = false;

const drawing = () => document.getElementById("web-drawing");
const endWithId = (id) => document.getElementById(`web-${id}`);
const movableAt = (target) => target.closest?.("[data-move]")?.closest("[data-end]");
const joinedTo = (id) => drawing().querySelectorAll(`[data-one="${id}"], [data-other="${id}"]`);
const placeOf = (end) => ({ x: parseFloat(end.getAttribute("x")), y: parseFloat(end.getAttribute("y")) });
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

function setPlace(element, { x, y }, suffix = "") {
  element.setAttribute(`x${suffix}`, `${x}%`);
  element.setAttribute(`y${suffix}`, `${y}%`);
}

function draw(id, place) {
  const end = endWithId(id);
  if (!end) return;
  setPlace(end, place);
  for (const part of joinedTo(id)) {
    const one = placeOf(endWithId(part.dataset.one));
    const other = placeOf(endWithId(part.dataset.other));
    if (part.matches("line")) {
      setPlace(part, one, "1");
      setPlace(part, other, "2");
    } else {
      const along = Number(part.dataset.along);
      setPlace(part, { x: one.x + (other.x - one.x) * along, y: one.y + (other.y - one.y) * along });
    }
  }
}

function shifted(place, across, down) {
  const { width, height } = drawing().getBoundingClientRect();
  return {
    x: 100 * clamp(place.x * width / 100 + across, MARGIN, width - MARGIN) / width,
    y: 100 * clamp(place.y * height / 100 + down, MARGIN, height - BOTTOM_MARGIN) / height,
  };
}

function move(end, to) {
  const id = end.dataset.end;
  const earlier = moves.get(id);
  clearTimeout(earlier?.timer);
  const url = end.querySelector("[data-move]").dataset.move;
  moves.set(id, { from: earlier?.from ?? placeOf(end), to, url, revision: Infinity });
  draw(id, to);
  holdUndo();
}

// Until a move is drawn, the button would undo the one before it.
function holdUndo() {
  document.querySelector("#web-panel [hx-post$='/undo/']")?.toggleAttribute("disabled", moves.size > 0);
}

function takeBack(id) {
  if (moves.has(id)) draw(id, moves.get(id).from);
  moves.delete(id);
  holdUndo();
}

async function save(id) {
  const saved = moves.get(id);
  saved.timer = null;
  const x = Math.round(saved.to.x * PARTS_OF_A_PERCENT);
  const y = Math.round(saved.to.y * PARTS_OF_A_PERCENT);
  const response = await post(saved.url, new URLSearchParams({ x, y }), { keepalive: true });
  if (response.ok) clearToast();
  else toast(problemIn(await response.text()).error);
  if (moves.get(id) !== saved) return;
  if (response.ok) {
    saved.revision = Number(response.headers.get("X-Revision"));
    forgetDrawnMoves();
    document.getElementById("web-news").textContent = `Moved to ${Math.round(saved.to.x)}% across, ` +
      `${Math.round(saved.to.y)}% down.`;
  } else {
    takeBack(id);
  }
}

function forgetDrawnMoves() {
  for (const [id, { revision }] of moves) {
    if (revision <= drawnRevision()) moves.delete(id);
  }
  holdUndo();
}

function light(end) {
  for (const lit of document.querySelectorAll("[data-local-lit]")) lit.removeAttribute("data-local-lit");
  if (!end) return;
  const parts = [...joinedTo(end.dataset.end)];
  const ends = parts.flatMap((part) => [endWithId(part.dataset.one), endWithId(part.dataset.other)]);
  for (const element of [drawing(), end, ...parts, ...ends]) element.setAttribute("data-local-lit", "");
}

function takeHold() {
  drag.isHeld = true;
  drag.end.setAttribute("data-local-held", "");
  light(drag.end);
}

function letGo() {
  clearTimeout(drag.timer);
  drag.end.removeAttribute("data-local-held");
  light(null);
  drag = null;
}

document.addEventListener("pointerdown", (event) => {
  const end = movableAt(event.target);
  hasJustDragged = false;
  if (!end || drag || event.button !== 0) return;
  drag = { end, pointerId: event.pointerId, x: event.pageX, y: event.pageY, from: placeOf(end) };
  drag.timer = setTimeout(takeHold, HOLD_TIME);
});

document.addEventListener("pointermove", (event) => {
  if (drag?.pointerId !== event.pointerId) return;
  const across = event.pageX - drag.x;
  const down = event.pageY - drag.y;
  if (!drag.hasMoved && Math.hypot(across, down) < LEAST_DRAG) return;
  const isScrolling = event.pointerType === "touch" && drawing().matches(".crowded") && !drag.isHeld &&
    Math.abs(down) > Math.abs(across);
  if (isScrolling) {
    letGo();
    return;
  }
  if (!drag.isHeld) takeHold();
  drag.hasMoved = true;
  move(drag.end, shifted(drag.from, across, down));
});

document.addEventListener("pointerup", (event) => {
  if (drag?.pointerId !== event.pointerId) return;
  hasJustDragged = Boolean(drag.hasMoved);
  if (drag.hasMoved) save(drag.end.dataset.end);
  letGo();
});

document.addEventListener("pointercancel", (event) => {
  if (drag?.pointerId !== event.pointerId) return;
  if (drag.hasMoved) takeBack(drag.end.dataset.end);
  letGo();
});

// Each is a link, which a browser would otherwise follow, carry off, offer a menu for, or scroll the page by.
document.addEventListener("click", (event) => {
  if (hasJustDragged && movableAt(event.target)) {
    event.preventDefault();
    event.stopPropagation();
  }
  hasJustDragged = false;
}, { capture: true });
for (const type of ["dragstart", "contextmenu"]) {
  document.addEventListener(type, (event) => {
    if (drag) event.preventDefault();
  });
}
// compat api.Element.touchmove_event: only a Mac lacks it, and has no touch screen.
document.getElementById("main").addEventListener("touchmove", (event) => {
  if (drag?.isHeld && event.cancelable) event.preventDefault();
}, { passive: false });

document.addEventListener("keydown", (event) => {
  const end = movableAt(event.target);
  const direction = DIRECTIONS[event.key];
  if (!end || !direction || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const id = end.dataset.end;
  move(end, shifted(placeOf(end), direction[0] * KEY_STEP, direction[1] * KEY_STEP));
  moves.get(id).timer = setTimeout(() => save(id), PAUSE_AFTER_KEYS);
});

addEventListener("pagehide", () => {
  for (const [id, { timer }] of moves) {
    if (timer) save(id);
  }
});

document.addEventListener("pointerover", ({ target, pointerType }) => {
  if (!drag && pointerType === "mouse") light(movableAt(target));
});
document.addEventListener("focusin", ({ target }) => {
  if (!drag) light(movableAt(target));
});

// A push draws everyone where the server last knew them to be.
document.addEventListener("table:drawn", () => {
  forgetDrawnMoves();
  for (const [id, { to }] of moves) draw(id, to);
  if (drag && !drag.end.isConnected) {
    moves.delete(drag.end.dataset.end);
    holdUndo();
    letGo();
  }
});
