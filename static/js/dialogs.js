// Whatever is swapped into #dialog opens. It lies outside every region, so no push disturbs it.
import { holdWhatIsUnderTheFinger } from "./busy.js";

const dialog = document.getElementById("dialog");

dialog.addEventListener("htmx:after:settle", ({ target }) => {
  if (target !== dialog) return;
  if (!dialog.open) dialog.showModal();
  holdWhatIsUnderTheFinger();
  // Left alone, focus would start on Close, or be lost when one question follows another.
  const title = dialog.querySelector("h2");
  if (title && (!dialog.contains(document.activeElement) || document.activeElement.matches("header > [data-close]"))) {
    title.tabIndex = -1;
    (dialog.querySelector("[autofocus], form.picks > button") ?? title).focus();
  }
});
dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-close]")) return;
  target.closest("dialog").close();
  holdWhatIsUnderTheFinger();
});

export function ask(prompt) {
  prompt.returnValue = "";
  prompt.showModal();
  holdWhatIsUnderTheFinger();
  prompt.addEventListener("close", holdWhatIsUnderTheFinger, { once: true });
  return new Promise((resolve) => prompt.addEventListener("close", () => resolve(!!prompt.returnValue), { once: true }));
}

// A button's own words, without its small print.
function nameOf(button) {
  const copy = button.cloneNode(true);
  copy.querySelector("small")?.remove();
  return copy.textContent.trim();
}

document.addEventListener("htmx:confirm", async (event) => {
  event.preventDefault();
  const { ctx, issueRequest, dropRequest } = event.detail;
  const prompt = document.getElementById("confirm");
  prompt.querySelector("h2").textContent = `${nameOf(ctx.sourceElement)}?`;
  prompt.querySelector("p").textContent = ctx.confirm;
  if (await ask(prompt)) issueRequest();
  else dropRequest();
});
