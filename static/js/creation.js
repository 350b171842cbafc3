// Each step of making a character starts at the top of the page.
const currentStep = () => document.querySelector("[data-current-step]")?.dataset.currentStep;
let stepBefore = currentStep();

document.addEventListener("table:drawn", () => {
  const step = currentStep();
  if (step !== stepBefore && document.body.dataset.pane === "main") scrollTo(0, 0);
  stepBefore = step;
});
