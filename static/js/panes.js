// Which pane a narrow screen shows. That is kept on <body>, out of reach of pushes.
import { hold, release } from "./busy.js";
import { entryWithId, loadBackTo } from "./log.js";

const page = document.body.dataset;
const scrollOfPane = {};
// There the log is always in view. frame.css has the same sizes.
const UPRIGHT_TABLET = "(min-width: 46rem) and (min-height: 40rem)";

function markCurrentPane() {
  for (const button of document.querySelectorAll(".panes [data-show-pane]")) {
    if (button.dataset.showPane === page.pane) button.setAttribute("aria-current", "true");
    else button.removeAttribute("aria-current");
  }
}

export function showPane(pane) {
  const showsEveryPane = matchMedia("(min-width: 64rem)").matches;
  if (showsEveryPane) return;
  if (pane === "log" && matchMedia(UPRIGHT_TABLET).matches) return;
  scrollOfPane[page.pane] = scrollY;
  page.pane = pane;
  if (pane === "log") {
    scrollTo(0, 0);
  } else {
    scrollTo(0, scrollOfPane[pane] ?? 0);
  }
  markCurrentPane();
}

export function showPaneOf(element) {
  const pane = element.closest("[data-in-pane]")?.dataset.inPane;
  if (pane && pane !== page.pane) showPane(pane);
}

async function showEntry(control) {
  const id = control.dataset.showEntry;
  showPane("log");
  if (!entryWithId(id)) {
    const held = hold(control);
    await loadBackTo(id).finally(() => release(held));
  }
  const entry = entryWithId(id);
  if (!entry) return;
  entry.scrollIntoView({ block: "nearest" });
  entry.querySelector(".picks button, .primary")?.focus({ preventScroll: true });
}

document.addEventListener("click", ({ target }) => {
  const control = target.closest("[data-show-pane], [data-show-entry]");
  if (!control) return;
  if (control.dataset.showPane) showPane(control.dataset.showPane);
  if (control.dataset.showEntry) showEntry(control);
});
document.addEventListener("table:drawn", markCurrentPane);
document.addEventListener("htmx:after:swap", markCurrentPane);
markCurrentPane();
