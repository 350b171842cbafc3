// One tap has one effect: a control is held from its tap until its result is on screen.
import { hold, markHeld, release, releaseSoon } from "./busy.js";
import { toast } from "./notices.js";
import { drawnRevision } from "./stale.js";

const LONGEST_DRAWING = 5000;
const LONGEST_NAVIGATION = 30_000;
const holds = new WeakMap();

// Resolves to whether the page reached the revision in time.
function whenDrawn(revision, control) {
  return new Promise((resolve) => {
    const timer = setTimeout(() => finish(false), LONGEST_DRAWING);

    function finish(isDrawn) {
      clearTimeout(timer);
      document.removeEventListener("table:drawn", check);
      resolve(isDrawn);
    }

    function check() {
      if (drawnRevision(control) >= revision) finish(true);
    }

    document.addEventListener("table:drawn", check);
    check();
  });
}

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { sourceElement: source, sourceEvent: event, request } = ctx;
  // A form that empties itself is ready for its next line at once.
  if (!["click", "submit"].includes(event.type) || source.matches("[data-clears]")) return;
  holds.set(ctx, hold(source, request.submitter));
});

document.addEventListener("htmx:finally:request", async ({ detail: { ctx } }) => {
  const held = holds.get(ctx);
  if (!held) return;
  const { request, response } = ctx;
  const hasFailed = !response || response.status >= 400;
  if (hasFailed || request.method !== "POST") {
    release(held);
    return;
  }

  // htmx is about to take its class off.
  queueMicrotask(markHeld);
  if (response.headers.has("HX-Redirect") || response.headers.has("HX-Refresh")) {
    setTimeout(() => release(held), LONGEST_NAVIGATION);
    return;
  }
  const isDrawn = await whenDrawn(Number(response.headers.get("X-Revision")), ctx.sourceElement);
  if (!isDrawn) {
    toast("That went through. It will show here once the connection is back.", { isProblem: false });
    document.dispatchEvent(new Event("table:behind"));
  }
  releaseSoon(held);
});
