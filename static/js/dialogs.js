// Whatever is swapped into #dialog opens. It lies outside every region, so no push disturbs it.
import { holdWhatIsUnderTheFinger } from "./busy.js";

const dialog = document.getElementById("dialog");

// Left alone, focus would start on Close, or be lost when one question follows another.
function placeFocus() {
  const title = dialog.querySelector("h2");
  const focused = document.activeElement;
  const isWellPlaced = dialog.contains(focused) && !focused.matches("header > [data-close]");
  if (!title || isWellPlaced) return;
  title.tabIndex = -1;
  const start = dialog.querySelector("[autofocus], form.picks > button") ?? title;
  start.focus();
}

dialog.addEventListener("htmx:after:settle", ({ target }) => {
  if (target !== dialog) return;
  if (!dialog.open) dialog.showModal();
  holdWhatIsUnderTheFinger();
  placeFocus();
});

dialog.addEventListener("close", () => {
  // The event comes late, when the next dialog may already be open.
  if (!dialog.open) dialog.replaceChildren();
});

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-close]")) return;
  target.closest("dialog").close();
  holdWhatIsUnderTheFinger();
});

// An answer closes its dialog at once, but `close` comes late, and a second tap could get in before it.
document.addEventListener("submit", ({ target }) => {
  if (target.getAttribute("method") === "dialog") holdWhatIsUnderTheFinger();
});

// Opens one of the page's other dialogs. Resolves to whether it was answered, and not cancelled.
export async function ask(prompt) {
  prompt.returnValue = "";
  prompt.showModal();
  holdWhatIsUnderTheFinger();
  await new Promise((resolve) => prompt.addEventListener("close", resolve, { once: true }));
  holdWhatIsUnderTheFinger();
  return prompt.returnValue !== "";
}
