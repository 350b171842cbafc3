// Routes htmx's requests through the command queue, after whatever is unsaved, and reports how they went.
import { clearProblem, showProblem } from "./form-problems.js";
import { clearToast, showSaved, toast } from "./notices.js";
import { failure, newCommandId, post, problemIn, seatHeaders, UNREACHABLE } from "./post.js";
import { drawnValue, SELF_SAVING } from "./saving/fields.js";
import { saveBefore } from "./saving/index.js";
import { flush } from "./saving/sending.js";
import { forgetterFor, putBack } from "./saving/unsent.js";

// A command that got no answer may have been applied, so it keeps its id until the page has caught up.
const unanswered = new Map();

async function send(source, url, request) {
  const forgetWords = forgetterFor(source);
  const refusal = await saveBefore(source);
  if (refusal) return refusal;
  const signature = `${url}?${new URLSearchParams(request.body)}`;
  const id = unanswered.get(signature) ?? newCommandId();
  unanswered.delete(signature);
  const response = await post(url, request.body, { id, headers: request.headers });
  if (response.status === 503) unanswered.set(signature, id);
  if (response.ok) forgetWords();
  return response;
}

async function read(target, url, request) {
  if (target?.id === "dialog") await flush();
  return fetch(url, request).catch((error) => {
    if (error.name === "AbortError") throw error;
    return failure(UNREACHABLE, 503);
  });
}

document.addEventListener("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  const source = ctx.sourceElement;
  // The outbox sends these.
  if (source.matches(SELF_SAVING)) {
    event.preventDefault();
    return;
  }
  Object.assign(ctx.request.headers, seatHeaders());
  if (ctx.request.method !== "POST") {
    ctx.fetch = (url, request) => read(ctx.target, url, request);
    return;
  }
  ctx.fetch = (url, request) => send(source, url, request);
  // Emptied at once, ready for the next line. A failure puts the text back.
  if (source.matches("[data-clears]")) source.reset();
  if (source.matches("[hx-encoding]")) showSaved("Sending…");
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  // So that choosing the same file again counts as a change.
  if (ctx.request.body instanceof FormData) ctx.sourceElement.reset?.();
});
document.addEventListener("table:drawn", () => unanswered.clear());

function reportFailure({ sourceElement: source, request, response, text }) {
  const { error, field } = problemIn(text);
  // It may be only the answer that was lost.
  const message = response.status === 503 ? `${error} If that doesn’t show up, try again.` : error;
  if (source.matches("[data-clears]")) putBack(source, request.body);
  if (source.matches("select")) source.value = drawnValue(source);
  const form = source.closest("form");
  if (form?.isConnected && !form.matches("[data-toasts]")) showProblem(form, message, form.elements[field]);
  else toast(message);
}

function reportSuccess({ sourceElement: source, response }) {
  clearToast();
  const form = source.closest("form");
  if (form) clearProblem(form);
  if (source.matches("input, select")) {
    showSaved();
    return;
  }
  const isFinished = response.status === 204 && !source.closest("[data-stays]");
  if (isFinished) source.closest("dialog")?.close();
}

document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  if (ctx.response.status >= 400) {
    event.preventDefault();
    // Nobody asked for it, and it will ask again.
    if (!ctx.sourceElement.matches("[data-polls]")) reportFailure(ctx);
  } else if (ctx.request.method === "POST") {
    reportSuccess(ctx);
  } else if (ctx.sourceElement.matches("form[role=search]")) {
    clearProblem(ctx.sourceElement);
  }
});
