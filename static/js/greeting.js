// The last session's recap greets each browser until it is waved away.
import * as storage from "./storage.js";

const key = `greeted ${document.body.dataset.seat}`;

function reflect() {
  const greeting = document.querySelector("[data-greeting]");
  greeting?.toggleAttribute("data-local-open", greeting.dataset.greeting !== storage.get(key));
}

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-greeted]")) return;
  storage.set(key, target.closest("[data-greeting]").dataset.greeting);
  reflect();
});
document.addEventListener("table:drawn", reflect);
reflect();
