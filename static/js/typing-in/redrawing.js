// Asks the server which fields there are, whenever a tick or the table may have changed that.
import { afterComposing } from "../composing.js";
import { morph } from "../drawing.js";
import { problemIn, seatHeaders, UNREACHABLE } from "../post.js";
import { form, isTyped } from "./form.js";
import { listStrays, putBack, shape } from "./kept.js";

const TIMEOUT = 15_000;

// What the fields on the screen were drawn for. The page comes with those of an empty form.
let drawnFor = { shape: "", revision: document.body.dataset.revision };
let drawnHtml = "";
let queue = Promise.resolve("");
let lastTouched = null;

export const isOutOfShape = () => drawnFor.shape !== shape();
export const isStale = () => isOutOfShape() || drawnFor.revision !== document.body.dataset.revision;

// Fields can appear above the finger, and not every browser makes up for that.
function keepingPlace(change) {
  const anchor = form.contains(document.activeElement) ? document.activeElement : lastTouched;
  const before = anchor?.getBoundingClientRect().top;
  change();
  const wasInView = before > 0 && before < innerHeight;
  if (wasInView && anchor.isConnected) scrollBy(0, anchor.getBoundingClientRect().top - before);
}

async function drawIfStale() {
  while (isStale()) {
    const wanted = { shape: shape(), revision: document.body.dataset.revision };
    const options = { headers: seatHeaders(), signal: AbortSignal.timeout(TIMEOUT) };
    const response = await fetch(`${form.dataset.fieldsUrl}?${wanted.shape}`, options);
    const html = await response.text();
    if (!response.ok) return problemIn(html).error;
    if (html !== drawnHtml) {
      await new Promise(afterComposing);
      keepingPlace(() => {
        morph(document.getElementById("paper-fields"), html);
        putBack();
      });
    }
    [drawnFor, drawnHtml] = [wanted, html];
  }
  listStrays();
  return "";
}

// Resolves to what went wrong, if anything did.
export function redraw() {
  queue = queue.then(drawIfStale).catch(() => `${UNREACHABLE} What you typed is kept.`);
  return queue;
}

// Morphing a text would move its caret.
function beforeMorphingNode(old, { newNode: fresh }) {
  const isSameText = old instanceof Element && form.contains(old) && isTyped(old) && old.id === fresh.id;
  if (isSameText && fresh.hasAttribute("aria-label")) old.setAttribute("aria-label", fresh.getAttribute("aria-label"));
  return !isSameText;
}

htmx.registerExtension("typing-in", { htmx_before_morph_node: beforeMorphingNode });
form.addEventListener("input", ({ target }) => {
  lastTouched = target;
});
