// A control names its shortcut in data-key. templates/table/shortcuts.html lists them.
import { showPaneOf } from "./view.js";

function shortcut(key) {
  const control = [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key);
  if (!control || document.body.hasAttribute("data-no-keys")) return false;
  if (control.matches("button")) control.click();
  else {
    showPaneOf(control);
    (control.tabIndex < 0 ? control.querySelector("a, button") : control)?.focus();
  }
  return true;
}

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;

  // A clock's segments are SVG paths, which get no keyboard handling of their own.
  if (target.matches("path[role=button]") && ["Enter", " "].includes(key)) {
    target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  } else if (target.matches("[data-enter-picks]") && key === "Enter") {
    document.querySelector(`${target.dataset.filter} [data-filter-item]:not([hidden]) > button:last-of-type`)?.click();
  } else if (target.closest("input, textarea, select") || document.querySelector("dialog[open]") || !shortcut(key)) return;
  event.preventDefault();
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-show-shortcuts]")) document.getElementById("shortcuts").showModal();
});
