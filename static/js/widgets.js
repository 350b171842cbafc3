import { toast } from "./notices.js";

function step(button) {
  const input = button.parentElement.querySelector("input");
  input.stepUp(+button.dataset.step);
  for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
}

async function copy(button) {
  const input = button.parentElement.querySelector("input");
  input.select();
  // Plain HTTP has no clipboard API.
  const copied = await (navigator.clipboard?.writeText(input.value) ?? Promise.reject()).then(
    () => true,
    () => document.execCommand("copy"),
  );
  button.textContent = copied ? "Copied" : "Copy it by hand";
  setTimeout(() => (button.textContent = "Copy"), 2500);
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-step]")) step(target);
  if (target.matches("[data-print]")) print();
  if (target.matches("[data-copy]")) copy(target);
  if (target.matches("[data-explain]")) toast(target.dataset.explain, { isProblem: false });
});
