// Switches that concern only this browser. A button with data-toggle="real-dice" sets data-real-dice on <body>.
import * as storage from "./storage.js";

const REMEMBERED = ["real-dice", "dice-sound", "no-keys"];

const isOn = (name) => document.body.hasAttribute(`data-${name}`);

function markButtons() {
  for (const button of document.querySelectorAll("[data-toggle]")) {
    button.setAttribute("aria-pressed", isOn(button.dataset.toggle));
  }
}

function setToggle(name, on) {
  document.body.toggleAttribute(`data-${name}`, on);
  markButtons();
}

document.addEventListener("click", ({ target }) => {
  const name = target.closest("[data-toggle]")?.dataset.toggle;
  if (!name) return;
  setToggle(name, !isOn(name));
  if (REMEMBERED.includes(name)) storage.set(name, isOn(name) ? "on" : "");
});
document.addEventListener("table:drawn", markButtons);
document.addEventListener("htmx:after:swap", markButtons);

for (const name of REMEMBERED) setToggle(name, Boolean(storage.get(name)));
// A sheet that was typed in with no numbers opens ready for them.
if (location.hash === "#numbers") {
  setToggle("adjusting", true);
  history.replaceState(null, "", location.pathname);
}
