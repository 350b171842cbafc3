// Routes htmx's requests through the command queue, after whatever is unsaved, and reports how they went.
import { clearProblem, showProblem } from "./form-problems.js";
import { showLostAnswer, SHOWN_ONCE } from "./late-dialogs.js";
import { clearToast, showSaved, toast } from "./notices.js";
import { failure, newCommandId, post, problemIn, seatHeaders, UNREACHABLE, wait } from "./post.js";
import { noteAsAnswered, noteAsUnanswered } from "./saving/earlier-lines.js";
import { emptyUntilAnswered, takeOut } from "./saving/emptying.js";
import { drawnValue, SELF_SAVING } from "./saving/fields.js";
import { saveBefore } from "./saving/index.js";
import { flush } from "./saving/sending.js";
import { forgetterFor } from "./saving/unsent.js";
import { lateArrivalOf, signatureOf, takeEarlierId, WENT_THROUGH } from "./unanswered.js";

const LONGEST_READ = 20_000;
const COUNTS_ONCE = "That had gone through already, so it wasn’t done again.";
const CONTROLS = "a, button, input, select, summary, textarea";

// Counts taps on controls and typing, to tell whether someone has moved on since they sent a command.
let doings = 0;

function countTap({ target }) {
  if (target.closest(CONTROLS)) doings++;
}

// The page fires its own input event when it puts unanswered words back in their field.
function countTyping({ isTrusted }) {
  if (isTrusted) doings++;
}

document.addEventListener("input", countTyping, { capture: true });
document.addEventListener("click", countTap, { capture: true });

// A dialog stays open under someone who has gone on to write in it, as after choosing a picture there.
function closeDialogOf(source) {
  const dialog = source.closest("dialog");
  if (!dialog || source.closest("[data-stays]")) return;
  const focused = document.activeElement;
  const isBeingWrittenIn = dialog.contains(focused) && focused.matches(SELF_SAVING);
  if (!isBeingWrittenIn) dialog.close();
}

// Nothing must be left that invites a second try, which would now count twice.
function reportLateSuccess(source, body) {
  if (source.matches("[data-clears]")) takeOut(source, body);
  const form = source.closest("form");
  if (form) clearProblem(form);
  closeDialogOf(source);
  document.dispatchEvent(new CustomEvent("table:arrived-late", { detail: { body } }));
  toast(WENT_THROUGH, { isProblem: false });
}

// What htmx would have done with it.
function actOnLostAnswer({ announced, leadsTo }) {
  for (const [name, detail] of Object.entries(announced)) document.dispatchEvent(new CustomEvent(name, { detail }));
  if (leadsTo) location.assign(leadsTo);
}

async function send(source, url, { body, headers }) {
  const emptiesItself = source.matches("[data-clears]");
  const forgetWords = emptiesItself ? null : forgetterFor(source);
  const refusal = await saveBefore(source);
  if (refusal) return refusal;
  const signature = signatureOf(url, body);
  const earlierId = takeEarlierId(signature);
  const id = earlierId ?? newCommandId();
  const deliver = () => post(url, body, { id, headers });
  const doingsWhenSent = doings;

  async function findOutWhetherItArrived() {
    const arrival = await lateArrivalOf(signature, id);
    if (!arrival) return;
    noteAsAnswered(id);
    forgetWords?.();
    if (source.matches(SHOWN_ONCE)) showLostAnswer(deliver);
    else reportLateSuccess(source, body);
    const hasMovedOn = doings !== doingsWhenSent;
    if (!hasMovedOn) actOnLostAnswer(arrival);
  }

  if (emptiesItself) noteAsUnanswered(id, source, body);
  const response = await deliver();
  if (response.status === 503) findOutWhetherItArrived();
  else noteAsAnswered(id);
  if (response.ok) forgetWords?.();
  // It may have been meant as a second one.
  if (earlierId && response.headers.has("X-Repeat")) toast(COUNTS_ONCE, { isProblem: false });
  return response;
}

function emptyAndSend(form) {
  const settle = emptyUntilAnswered(form);
  return async (url, request) => {
    const response = await send(form, url, request);
    settle(response.ok);
    return response;
  };
}

async function read(target, url, request) {
  if (target?.id === "dialog") await flush();
  const answer = fetch(url, request).catch((error) => {
    if (error.name === "AbortError") throw error;
    return null;
  });
  // A line that has gone silent would keep the control busy for minutes.
  const response = await Promise.race([answer, wait(LONGEST_READ)]);
  return response ?? failure(UNREACHABLE, 503);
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
  if (source.matches("[data-clears]")) ctx.fetch = emptyAndSend(source);
  else ctx.fetch = (url, request) => send(source, url, request);
  if (source.matches("[hx-encoding]")) showSaved("Sending…");
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  // So that choosing the same file again counts as a change.
  if (ctx.request.body instanceof FormData) ctx.sourceElement.reset?.();
});

function reportFailure({ sourceElement: source, response, text }) {
  const { error, field } = problemIn(text);
  // It may be only the answer that was lost.
  const message = response.status === 503 ? `${error} If that doesn’t show up, try again.` : error;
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

// Nobody asked for a poll, and previews.js reports on a preview that can't be loaded.
function asksAgain({ sourceElement: source, response }) {
  return source.matches("[data-polls]") || (source.matches("[data-preview]") && response.status === 503);
}

document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  if (ctx.response.status >= 400) {
    event.preventDefault();
    if (!asksAgain(ctx)) reportFailure(ctx);
  } else if (ctx.request.method === "POST") {
    reportSuccess(ctx);
  } else if (ctx.sourceElement.matches("form[role=search]")) {
    clearProblem(ctx.sourceElement);
  }
});
