// The last session's recap greets each browser until it is waved away.
const key = `greeted ${document.body.dataset.seat}`;

function reflect() {
  const greeting = document.querySelector("[data-greeting]");
  greeting?.toggleAttribute("data-local-open", greeting.dataset.greeting !== localStorage.getItem(key));
}

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-greeted]")) return;
  localStorage.setItem(key, target.closest("[data-greeting]").dataset.greeting);
  reflect();
});
document.addEventListener("table:drawn", reflect);
reflect();
