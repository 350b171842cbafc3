// The pages outside a table, whose forms load a new page.
import { hold, release } from "./busy.js";
import "./composing.js";
import "./length.js";

// Nothing tells a page that its loading was stopped.
const LONGEST_WAIT = 30_000;

document.addEventListener("submit", ({ target: form, submitter }) => {
  if (form.method !== "post") return;
  const held = hold(form, submitter);
  setTimeout(() => release(held), LONGEST_WAIT);
  // The notice outlasts the hold. Such a form is safe to send twice.
  showNotice(form, true);
});

// `data-takes-minutes` names what says that the form is still at work.
function showNotice(form, isShown) {
  const notice = document.getElementById(form.dataset.takesMinutes);
  if (notice) notice.hidden = !isShown;
}

addEventListener("pageshow", () => [...document.forms].forEach((form) => showNotice(form, false)));
