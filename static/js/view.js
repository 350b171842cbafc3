// How this browser is looking at the page: its pane and its switches. Kept on <body>, out of reach of pushes.
const body = document.body;
const REMEMBERED = ["real-dice"];
const scrolled = {};

function reflect() {
  for (const button of document.querySelectorAll("[data-toggle]")) {
    button.setAttribute("aria-pressed", body.hasAttribute(`data-${button.dataset.toggle}`));
  }
  for (const button of document.querySelectorAll(".panes [data-show-pane]")) {
    if (button.dataset.showPane === body.dataset.pane) button.setAttribute("aria-current", "true");
    else button.removeAttribute("aria-current");
  }
}

function showPane(pane) {
  scrolled[body.dataset.pane] = scrollY;
  body.dataset.pane = pane;
  if (pane === "log") delete body.dataset.unread;
  scrollTo(0, pane === "log" ? 0 : (scrolled[pane] ?? 0));
}

document.addEventListener("click", ({ target }) => {
  const { toggle, showPane: pane } = target.closest("[data-toggle], [data-show-pane]")?.dataset ?? {};
  if (pane) showPane(pane);
  if (toggle) {
    const on = body.toggleAttribute(`data-${toggle}`);
    if (REMEMBERED.includes(toggle)) localStorage.setItem(toggle, on ? "on" : "");
  }
  reflect();
});

for (const name of REMEMBERED) body.toggleAttribute(`data-${name}`, !!localStorage.getItem(name));
document.addEventListener("table:drawn", reflect);
reflect();
