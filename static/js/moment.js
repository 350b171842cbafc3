// An unlock takes over the screen for a moment, for those who are there when it happens.
import { setShown } from "./notices.js";

const moment = document.getElementById("moment");
const opened = () => document.getElementById("moment-source");
let last = +(opened()?.dataset.count ?? 0);
let timer;

document.addEventListener("table:drawn", () => {
  const count = +(opened()?.dataset.count ?? 0);
  if (count > last) {
    moment.replaceChildren(...opened().cloneNode(true).children);
    setShown(moment, true);
    clearTimeout(timer);
    timer = setTimeout(() => setShown(moment, false), 9000);
  }
  last = count;
});
moment.addEventListener("click", () => setShown(moment, false));
