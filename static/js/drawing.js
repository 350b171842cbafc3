// Morphs pushed regions and log entries into the page, leaving alone whatever the person is doing.
import { toast } from "./notices.js";
import { SELF_SAVING, receive, urlOf } from "./saving/fields.js";

const flashes = new Set();

function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstElementChild;
}

function flash(element) {
  element.toggleAttribute("data-local-fresh", true);
  setTimeout(() => element.removeAttribute("data-local-fresh"), 1200);
}

function morph(target, text) {
  // Notes that scripts added are unknown to the server, so they step aside and come back.
  const notes = [...target.querySelectorAll("[data-local]")].map((note) => [note, note.previousElementSibling]);
  const focused = document.activeElement;
  const flashing = new Set(target.querySelectorAll("[data-flash]"));
  notes.forEach(([note]) => note.remove());
  htmx.swap({ text, target, swap: "outerMorph", sourceElement: target });
  notes.forEach(([note, before]) => before?.isConnected && before.after(note));
  if (focused !== document.activeElement && target.isConnected) {
    // If the control itself is gone, the keyboard stays where it was working.
    if (!focused.isConnected) target.tabIndex = -1;
    (focused.isConnected ? focused : target).focus({ preventScroll: true });
  }
  if (["latest", "spotlight"].includes(target.id)) target.querySelectorAll("[data-flash]").forEach((roll) => flashing.has(roll) || flash(roll));
}

function addEntry(entry) {
  const log = document.getElementById("log");
  if (!log) return;
  const older = [...log.children].find((other) => +other.dataset.position < +entry.dataset.position);
  // One from before the oldest shown will come with its own page of the log.
  if (!older && document.getElementById("earlier")) return;
  log.insertBefore(entry, older ?? null);
  htmx.process(entry);
  flash(entry);
  if (!entry.matches(".message, [data-tells]") || log.offsetParent) return;
  document.body.dataset.unread = "";
  if (entry.dataset.tells) toast(entry.dataset.tells, { isProblem: false });
}

export function applyUpdate({ revision, regions, entries }) {
  document.body.dataset.revision = revision;
  document.dispatchEvent(new Event("table:drawing"));
  for (const html of [...regions, ...entries]) {
    const fresh = parse(html);
    const target = document.getElementById(fresh.id);
    if (target) morph(target, html);
    else if (fresh.dataset.position) addEntry(fresh);
  }
  flashes.forEach(flash);
  flashes.clear();
  document.dispatchEvent(new Event("table:drawn"));
}

htmx.registerExtension("table", {
  htmx_before_morph_node(old, { newNode: fresh }) {
    if (old.dataset?.flash !== undefined && old.dataset.flash !== fresh.dataset.flash) flashes.add(old);
    if (old.matches?.(SELF_SAVING) && urlOf(old) === urlOf(fresh)) {
      receive(old, fresh, Number(document.body.dataset.revision));
      // Morphing a text would move its caret. Any other field is given back its value once all is drawn.
      return !old.matches("[data-save]");
    }
    // A control that has been touched stops following its attributes, so set what it shows.
    if (old instanceof HTMLInputElement && old.matches("[hx-post]")) old.checked = fresh.checked;
    if (old instanceof HTMLSelectElement && old.matches("[hx-post]")) old.value = fresh.value;
    return true;
  },
});
