// What every live page needs for @names. The suggestions are loaded only once an @ is typed.
import { flash } from "../drawing.js";
import { showPaneOf } from "../panes.js";
import { post, wait } from "../post.js";

const LONGEST_WAIT = 1500;

document.addEventListener("input", async ({ target }) => {
  // A roll's line is copied to its other fields as it is typed, and those must not take the list away.
  const isTyped = target === document.activeElement;
  if (!isTyped || !target.matches("[data-mentions]") || !target.value.includes("@")) return;
  const { suggest } = await import("./suggesting.js");
  suggest(target);
});

// Looking at a mention clears it. Its link leads to the log's own page, for an entry that is too far back to be here.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("[data-clears-waiting]");
  if (!link) return;
  const thing = new URLSearchParams({ thing: link.dataset.clearsWaiting });
  const cleared = post(`${document.body.dataset.table}waiting/dismiss/`, thing, { keepalive: true });
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const entry = document.getElementById(`entry-${link.dataset.entry}`);
  if (entry) {
    showPaneOf(entry);
    // A long post is read from its start.
    entry.scrollIntoView({ block: entry.offsetHeight > innerHeight / 2 ? "start" : "center" });
    entry.tabIndex = -1;
    entry.focus({ preventScroll: true });
    flash(entry);
  } else {
    await Promise.race([cleared, wait(LONGEST_WAIT)]);
    location.assign(link.href);
  }
});
