// An unlock takes over the screen for a moment, for those who are there when it happens.
const moment = document.getElementById("moment");
const opened = () => document.getElementById("moment-source");
let last = +(opened()?.dataset.count ?? 0);
let timer;

document.addEventListener("table:drawn", () => {
  const count = +(opened()?.dataset.count ?? 0);
  if (count > last) {
    moment.replaceChildren(...opened().cloneNode(true).children);
    moment.togglePopover(true);
    clearTimeout(timer);
    timer = setTimeout(() => moment.togglePopover(false), 9000);
  }
  last = count;
});
moment.addEventListener("click", () => moment.togglePopover(false));
