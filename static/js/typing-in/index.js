// The screen for typing in a sheet.
import { clearProblem, showProblem } from "../form-problems.js";
import { toast } from "../notices.js";
import { fields, form, isTyped } from "./form.js";
import { keep, listStrays, putBack, wouldBeLost } from "./kept.js";
import { isOutOfShape, isStale, redraw } from "./redrawing.js";

// A busy table pushes often, and seldom anything that matters here.
const PAUSE_AFTER_A_PUSH = 1500;
const SIDE_BY_SIDE = ".paper-form-stats, .paper-form-hx, .paper-form-who, .field-grid, .tick-line-more";
let timer = null;
let isAboutToSend = false;
let hasBeenSent = false;

async function reshape() {
  const problem = await redraw();
  if (problem) toast(problem);
}

function onInput({ target: field }) {
  keep(field);
  if (!isOutOfShape()) listStrays();
  if (field.matches("[aria-invalid]")) clearProblem(form);
  if (field.matches("[data-reshapes]") && isOutOfShape()) reshape();
}

// Enter goes on to the next field of the same part, and never sends a sheet that is half typed.
function onEnter(event) {
  const { target: field } = event;
  if (event.key !== "Enter" || !field.matches("input")) return;
  event.preventDefault();
  if (!isTyped(field)) return;
  const part = field.closest("section");
  const shown = (other) => other.offsetParent && !other.closest("details:not([open])");
  const inPart = fields().filter((other) => isTyped(other) && part.contains(other) && shown(other));
  const next = inPart[inPart.indexOf(field) + 1];
  if (next) next.focus();
  else field.blur();
}

// Fields that are out of date would be read wrongly, so they are drawn again first.
async function sendOnceDrawn(event) {
  if (event.target !== form || !(isStale() || isAboutToSend)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (isAboutToSend) return;
  isAboutToSend = true;
  const problem = await redraw();
  // A form can't be submitted while its last submit event is still under way.
  await new Promise((resolve) => setTimeout(resolve));
  isAboutToSend = false;
  if (problem) showProblem(form, problem);
  else form.requestSubmit();
}

// The form is long, so a refusal goes right beside its field.
function pointOutProblem() {
  const field = form.querySelector("[aria-invalid]");
  if (!field) return;
  field.closest("details")?.setAttribute("open", "");
  const neighbour = field.closest(SIDE_BY_SIDE) ?? field.closest("label") ?? field;
  neighbour.after(form.querySelector(".problem[data-local]"));
  field.focus({ preventScroll: true });
  field.scrollIntoView({ block: "center" });
}

function openSheet() {
  hasBeenSent = true;
  const hasNumbers = [...form.querySelectorAll("#part-stats [data-number]")].some((field) => field.value.trim());
  location.replace(form.dataset.sheetUrl + (hasNumbers ? "" : "#numbers"));
}

function catchUpSoon() {
  timer ??= setTimeout(() => {
    timer = null;
    if (!hasBeenSent) redraw();
  }, PAUSE_AFTER_A_PUSH);
}

form.addEventListener("input", onInput);
form.addEventListener("keydown", onEnter);
addEventListener("submit", sendOnceDrawn, { capture: true });
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement !== form) return;
  if (ctx.response?.status === 204) openSheet();
  else pointOutProblem();
});
document.addEventListener("table:drawn", catchUpSoon);
addEventListener("online", catchUpSoon);
// Another tab has typed something.
addEventListener("storage", ({ key }) => {
  if (!key?.startsWith("typing-in ")) return;
  putBack();
  catchUpSoon();
});
// compat api.Window.beforeunload_event: it only warns, and only where the browser's storage is blocked or full.
addEventListener("beforeunload", (event) => {
  if (wouldBeLost() && !hasBeenSent) event.preventDefault();
});

putBack();
reshape();
