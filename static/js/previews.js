// A form's preview that couldn't be loaded shows the numbers from before. It says so, and asks again until it has them.
import { clearProblem, showProblem } from "./form-problems.js";
import { UNREACHABLE } from "./post.js";

const RETRY_DELAY = 1000;
const OUTDATED = `${UNREACHABLE} The result shown is out of date.`;

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const preview = ctx.sourceElement;
  const form = preview.closest("form");
  if (!preview.matches("[data-preview]") || !form?.isConnected) return;
  const isSaid = form.querySelector(".problem[data-local]")?.textContent === OUTDATED;
  if (ctx.response.status === 503) {
    if (!isSaid) showProblem(form, OUTDATED);
    setTimeout(() => preview.dispatchEvent(new Event("retry")), RETRY_DELAY);
  } else if (isSaid) {
    clearProblem(form);
  }
});
