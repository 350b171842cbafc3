// Routes htmx's requests through the command queue, and reports how they went.
import { clearProblem, clearToast, showProblem, showSaved, toast } from "./notices.js";
import { UNREACHABLE, newCommandId, post, problemIn, seatHeaders } from "./post.js";

const DOUBLE_TAP = 400;
// A command that got no answer may have been applied, so it keeps its id until the page has caught up.
const unanswered = new Map();
const submitting = new Set();
const tapped = new WeakMap();

const signature = ({ action, body }) => `${action}?${new URLSearchParams(body)}`;

async function send(url, request) {
  const same = signature(request);
  const id = unanswered.get(same) ?? newCommandId();
  unanswered.delete(same);
  const response = await post(url, request.body, { id, headers: request.headers });
  if (response.status === 503) unanswered.set(same, id);
  return response;
}

function read(url, request) {
  return fetch(url, request).catch((error) => {
    if (error.name === "AbortError") throw error;
    return Response.json({ error: UNREACHABLE }, { status: 503 });
  });
}

function isRepeat({ sourceElement: source, sourceEvent: event, request }) {
  if (event.type === "submit") return submitting.has(signature(request));
  if (event.type !== "click" || source.matches("[data-repeats]")) return false;
  const soon = event.timeStamp - (tapped.get(source) ?? -Infinity) < DOUBLE_TAP;
  tapped.set(source, event.timeStamp);
  return soon && (event.detail > 1 || event.pointerType === "touch");
}

document.addEventListener("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  Object.assign(ctx.request.headers, seatHeaders());
  ctx.fetch = ctx.request.method === "POST" ? send : read;
  if (ctx.request.method !== "POST") return;
  if (isRepeat(ctx)) return event.preventDefault();
  if (ctx.sourceEvent.type === "submit") submitting.add((ctx.signature = signature(ctx.request)));
  // Emptied at once, ready for the next line. A failure puts the text back.
  if (ctx.sourceElement.matches("[data-clears]")) ctx.sourceElement.reset();
  if (ctx.sourceElement.matches("[hx-encoding]")) showSaved("Sending…");
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  submitting.delete(ctx.signature);
  // So that choosing the same file again counts as a change.
  if (ctx.request.body instanceof FormData) ctx.sourceElement.reset?.();
});
document.addEventListener("table:drawn", () => unanswered.clear());

document.addEventListener("htmx:after:request", (event) => {
  const { sourceElement: source, request, response, text } = event.detail.ctx;
  const holder = source.closest("form") ?? source.closest(".stepper")?.parentElement;
  if (response.status >= 400) {
    event.preventDefault();
    const { error, field } = problemIn(text);
    const message = response.status === 503 ? `${error} That didn’t go through: try again.` : error;
    if (source.matches("[data-clears]")) putBack(source, request.body);
    if (holder?.isConnected && !holder.matches("[data-toasts]")) showProblem(holder, message, holder.elements ? holder.elements[field] : source);
    else toast(message);
  } else if (request.method === "POST") {
    clearToast();
    if (holder) clearProblem(holder);
    if (source.matches("input, select")) showSaved();
    else if (response.status === 204 && !source.closest("[data-stays]")) source.closest("dialog")?.close();
    if (source.value === request.body.get(source.name)) source.removeAttribute("data-local-unsent");
  }
});

// A number being changed is left alone by pushes until the server has it.
document.addEventListener("input", ({ target }) => {
  if (target.matches("input[type=number][hx-post]")) target.toggleAttribute("data-local-unsent", true);
});

function putBack(form, sent) {
  for (const field of form.querySelectorAll("textarea, input:not([type])")) {
    field.value = [sent.get(field.name), field.value].filter(Boolean).join(" ");
  }
}
