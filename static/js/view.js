// How this browser is looking at the page: its pane and its switches. Kept on <body>, out of reach of pushes.
import * as storage from "./storage.js";

const body = document.body;
const REMEMBERED = ["real-dice", "dice-sound", "no-keys"];
const scrolled = {};

function reflect() {
  for (const button of document.querySelectorAll("[data-toggle]")) {
    button.setAttribute("aria-pressed", body.hasAttribute(`data-${button.dataset.toggle}`));
  }
  for (const button of document.querySelectorAll("[data-show-tab]")) {
    button.setAttribute("aria-pressed", button.dataset.showTab === body.dataset.tab);
  }
  for (const panel of document.querySelectorAll("[data-in-tab]")) {
    panel.toggleAttribute("data-local-open", panel.dataset.inTab === body.dataset.tab);
  }
  for (const button of document.querySelectorAll(".panes [data-show-pane]")) {
    if (button.dataset.showPane === body.dataset.pane) button.setAttribute("aria-current", "true");
    else button.removeAttribute("aria-current");
  }
}

function showPane(pane) {
  if (matchMedia("(min-width: 64rem)").matches) return;
  scrolled[body.dataset.pane] = scrollY;
  body.dataset.pane = pane;
  if (pane === "log") delete body.dataset.unread;
  scrollTo(0, pane === "log" ? 0 : (scrolled[pane] ?? 0));
}

export function showPaneOf(element) {
  const pane = element.closest("[data-in-pane]")?.dataset.inPane;
  if (pane && pane !== body.dataset.pane) showPane(pane);
  reflect();
}

function showEntry(id) {
  showPane("log");
  const entry = document.getElementById(`entry-${id}`);
  entry?.scrollIntoView({ block: "nearest" });
  entry?.querySelector(".picks button, .primary")?.focus({ preventScroll: true });
}

// A link such as "#gear" opens that tab, on this page or on arriving at another.
function followHash() {
  const tab = document.querySelector(`[data-show-tab="${CSS.escape(location.hash.slice(1))}"]`);
  if (!tab) return;
  history.replaceState(null, "", location.pathname);
  showPane("main");
  tab.click();
  tab.scrollIntoView();
  tab.focus();
}

// Each step of the creation walk starts at its top.
const stepOfWalk = () => document.querySelector("[data-step-of-walk]")?.dataset.stepOfWalk;
let step = stepOfWalk();
function followWalk() {
  if (step !== (step = stepOfWalk()) && body.dataset.pane === "main") scrollTo(0, 0);
}

document.addEventListener("click", ({ target }) => {
  const control = target.closest("[data-toggle], [data-show-pane], [data-show-tab], [data-show-entry]");
  const { toggle, showPane: pane, showTab: tab, showEntry: entry } = control?.dataset ?? {};
  if (pane) showPane(pane);
  if (tab) body.dataset.tab = tab;
  if (entry) showEntry(entry);
  if (toggle) {
    const on = body.toggleAttribute(`data-${toggle}`);
    if (REMEMBERED.includes(toggle)) storage.set(toggle, on ? "on" : "");
  }
  reflect();
});

for (const name of REMEMBERED) body.toggleAttribute(`data-${name}`, !!storage.get(name));
document.addEventListener("table:drawn", reflect);
document.addEventListener("htmx:after:swap", reflect);
document.addEventListener("table:drawn", followWalk);
document.addEventListener("sheet:adjust", () => body.toggleAttribute("data-adjusting", true) && reflect());
addEventListener("hashchange", followHash);
reflect();
followHash();
