// Routes htmx's requests through the command queue, and reports how they went.
import { clearProblem, showProblem, toast } from "./notices.js";
import { UNREACHABLE, newCommandId, post, problemIn, seatHeaders } from "./post.js";

// A command that got no answer may have been applied, so sending the same again soon reuses its id.
const unanswered = new Map();
const REMEMBER = 60_000;

async function send(url, { body, headers }) {
  const same = `${url}?${body}`;
  const id = unanswered.get(same) ?? newCommandId();
  unanswered.delete(same);
  const response = await post(url, body, { id, headers });
  if (response.status === 503 && body instanceof URLSearchParams) {
    unanswered.set(same, id);
    setTimeout(() => unanswered.delete(same), REMEMBER);
  }
  return response;
}

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  Object.assign(ctx.request.headers, seatHeaders());
  if (ctx.request.method === "POST") ctx.fetch = send;
  else ctx.fetch = (...request) => fetch(...request).catch(unlessAborted);
});

function unlessAborted(error) {
  if (error.name === "AbortError") throw error;
  return Response.json({ error: UNREACHABLE }, { status: 503 });
}

// A double tap is one command.
const busy = new WeakSet();
document.addEventListener("htmx:before:request", (event) => {
  const { sourceElement, request } = event.detail.ctx;
  if (request.method === "POST" && !sourceElement.matches("input, select")) busy.add(sourceElement);
});
document.addEventListener("htmx:finally:request", ({ detail }) => busy.delete(detail.ctx.sourceElement));
document.addEventListener("htmx:config:request", (event) => {
  if (busy.has(event.detail.ctx.sourceElement)) event.preventDefault();
}, { capture: true });

document.addEventListener("htmx:after:request", (event) => {
  const { sourceElement: source, request, response, text } = event.detail.ctx;
  const form = source.closest("form");
  if (response.status >= 400) {
    event.preventDefault();
    const { error, field } = problemIn(text);
    if (form?.isConnected) showProblem(form, error, form.elements[field]);
    else toast(error);
  } else if (request.method === "POST") {
    if (form) clearProblem(form);
    if (form?.matches("[data-clears]")) clearSent(form, request.body);
    if (response.status === 204 && !source.closest("[data-stays]")) source.closest("dialog")?.close();
  }
});

function clearSent(form, sent) {
  for (const field of form.querySelectorAll("textarea, input:not([type])")) {
    // Whatever was typed while the command was on its way stays.
    const text = sent.get(field.name) ?? "";
    if (field.value.startsWith(text)) field.value = field.value.slice(text.length);
  }
}
