// A page that stays open across an upgrade would get new HTML for its old styles and scripts, so it loads afresh.
import { afterComposing } from "./composing.js";
import { leadsAway } from "./post.js";
import { flush } from "./saving/sending.js";
import { keptWordsOutliveTheTab } from "./saving/kept-words.js";

const STATIC_URL = "/static/";

function nameOf(file) {
  const url = file.getAttribute("href") ?? file.getAttribute("src");
  return url.slice(STATIC_URL.length);
}

const files = document.querySelectorAll(`link[rel=stylesheet][href^="${STATIC_URL}"], script[src^="${STATIC_URL}"]`);

// Each name holds a hash of its file, so the server can tell whether this page has the current ones.
export const BUILD = [...files].map(nameOf).join(",");

// The numbers and choices in a dialog are kept nowhere else, so its owner finishes with it first.
async function dialogsClosed() {
  while (document.querySelector("dialog[open]:not(.pause)")) {
    await new Promise((resolve) => document.addEventListener("close", resolve, { capture: true, once: true }));
  }
}

export async function reloadForUpgrade() {
  await dialogsClosed();
  await new Promise(afterComposing);
  await flush();
  if (await leadsAway()) return;
  // This lists them as not saved, and then the browser asks before it leaves the page.
  if (!keptWordsOutliveTheTab()) document.dispatchEvent(new Event("table:left"));
  location.reload();
}
