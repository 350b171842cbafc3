export const form = document.getElementById("paper-form");

export const fields = () => [...form.querySelectorAll("[name]:not([type=hidden], [readonly])")];

export const isTyped = (field) => field.matches("textarea, input:not([type])");

// The fields of a line or a trapping don't count while it is unticked.
export function isInUse(field) {
  const holder = field.closest("[data-holds]");
  if (!holder) return true;
  const isTicked = holder.querySelector("[type=checkbox], [type=radio]").checked;
  const outer = holder.parentElement;
  return isTicked && isInUse(outer);
}
