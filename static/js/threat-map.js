// Dragging a threat onto a part of the threat map, or off it. The server decides where in that part it is drawn.
import { clearToast, toast } from "./notices.js";
import { post, problemIn } from "./post.js";

// In pixels. Anything shorter is a tap.
const LEAST_DRAG = 6;
// A name on a phone is smaller than a fingertip, so a touch this near one takes it.
const REACH = 12;

const main = document.getElementById("main");
let drag = null;
let hasJustDragged = false;

const handleOf = (threatId) => document.getElementById(`handle-${threatId}`);
const sectorUnder = (event) => document.elementsFromPoint(event.clientX, event.clientY).find(isSector);
const isSector = (element) => element.matches("[data-sector]");

function distanceTo(element, { clientX, clientY }) {
  const box = element.getBoundingClientRect();
  const across = Math.max(box.left - clientX, 0, clientX - box.right);
  const down = Math.max(box.top - clientY, 0, clientY - box.bottom);
  return Math.hypot(across, down);
}

function threatAt(event) {
  const drawn = event.target.closest("svg")?.querySelectorAll("[data-threat]") ?? [];
  const near = [...drawn].filter((token) => distanceTo(token, event) <= REACH);
  near.sort((one, other) => distanceTo(one, event) - distanceTo(other, event));
  return event.target.closest("[data-threat]") ?? near[0];
}

function markTarget(sector) {
  main.querySelector("[data-local-target]")?.removeAttribute("data-local-target");
  sector?.setAttribute("data-local-target", "");
}

// Its element may be redrawn as another threat's at any moment, so it is looked up afresh.
function markLifted(threatId, isLifted) {
  for (const element of main.querySelectorAll("[data-threat]")) {
    element.toggleAttribute("data-local-lifted", isLifted && element.dataset.threat === threatId);
  }
}

function lift() {
  drag.carried = document.createElement("div");
  drag.carried.className = "threat-map-carried";
  document.body.append(drag.carried);
  markLifted(drag.threatId, true);
}

function carry(event) {
  const sector = sectorUnder(event);
  markTarget(sector);
  drag.carried.textContent = sector?.dataset.name ?? "Drop it on the map";
  drag.carried.style.left = `${event.clientX}px`;
  drag.carried.style.top = `${event.clientY}px`;
}

function letGo() {
  drag.carried?.remove();
  markTarget(null);
  markLifted(drag.threatId, false);
  drag = null;
}

async function place({ threatId, url }, sector) {
  markLifted(threatId, true);
  const response = await post(url, new URLSearchParams({ value: sector.dataset.sector }));
  markLifted(threatId, false);
  if (response.ok) clearToast();
  else toast(problemIn(await response.text()).error);
}

main.addEventListener("pointerdown", (event) => {
  hasJustDragged = false;
  const element = threatAt(event);
  if (!element || drag || event.button !== 0) return;
  const threatId = element.dataset.threat;
  drag = {
    threatId,
    url: handleOf(threatId).dataset.place,
    isFromDrawing: element instanceof SVGElement,
    pointerId: event.pointerId,
    x: event.clientX,
    y: event.clientY,
  };
});

document.addEventListener("pointermove", (event) => {
  if (drag?.pointerId !== event.pointerId) return;
  if (!drag.carried && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) >= LEAST_DRAG) lift();
  if (drag.carried) carry(event);
});

document.addEventListener("pointerup", (event) => {
  if (drag?.pointerId !== event.pointerId) return;
  const dropped = drag;
  const sector = sectorUnder(event);
  hasJustDragged = Boolean(dropped.carried);
  letGo();
  if (hasJustDragged && sector) place(dropped, sector);
});

document.addEventListener("pointercancel", (event) => {
  if (drag?.pointerId === event.pointerId) letGo();
});

document.addEventListener("keydown", (event) => {
  if (!drag || event.key !== "Escape") return;
  hasJustDragged = true;
  letGo();
});

// Browsers differ on whether touch-action holds inside a drawing.
// compat api.Element.touchmove_event: a Mac has no touch screen.
main.addEventListener("touchmove", (event) => {
  if (drag?.isFromDrawing && event.cancelable) event.preventDefault();
}, { passive: false });

main.addEventListener("click", (event) => {
  // A drag ends in a click, but a key's click has no pointer before it.
  if (hasJustDragged && event.detail > 0) {
    event.stopPropagation();
    return;
  }
  const element = threatAt(event);
  if (element instanceof SVGElement) handleOf(element.dataset.threat).click();
}, { capture: true });
