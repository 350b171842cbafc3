// The latest roll's bar is drawn once for everyone. What differs between people is settled here.
import * as storage from "./storage.js";

const PUT_AWAY = `put away ${document.body.dataset.seat}`;
const OLD_NEWS = `old roll ${document.body.dataset.seat}`;
const TIME_AS_NEWS = 30_000;

let timedId = null;
let timer = null;

// The bar offers a button to those whose own copy of the card does.
function offerIfOnCard(button) {
  const sameButtonOnCard = document.querySelector(`#log [hx-get="${button.getAttribute("hx-get")}"]`);
  button.toggleAttribute("data-local-offered", sameButtonOnCard !== null);
}

// An old roll gives its room on a phone to whatever is waiting.
function ageLater(bar) {
  if (bar.id === timedId) return;
  timedId = bar.id;
  clearTimeout(timer);
  timer = setTimeout(() => {
    storage.set(OLD_NEWS, timedId);
    // Not at once, since the bar above would drop under a finger that is about to tap this one.
    document.addEventListener("scroll", updateBar, { once: true });
  }, TIME_AS_NEWS);
}

function updateBar() {
  const bar = document.querySelector(".latest");
  if (!bar) return;
  bar.toggleAttribute("data-local-away", storage.get(PUT_AWAY) === bar.id);
  bar.toggleAttribute("data-local-old", storage.get(OLD_NEWS) === bar.id);
  ageLater(bar);
  bar.querySelectorAll(".latest-help, .latest-become").forEach(offerIfOnCard);
}

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-put-away]")) return;
  storage.set(PUT_AWAY, target.closest(".latest").id);
  updateBar();
});
document.addEventListener("table:drawn", updateBar);
updateBar();
