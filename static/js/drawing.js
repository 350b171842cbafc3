// Morphs pushed regions and log entries into the page, leaving alone whatever the person is doing.
import { toast } from "./notices.js";
import { keepsItsContents, parse, updateRow } from "./rows.js";
import { receive, SELF_SAVING, urlOf } from "./saving/fields.js";

const FLASH_TIME = 1200;
// In these, a new roll takes the place of the last, so it has no earlier value to differ from.
const REGIONS_OF_ONE_ROLL = ["latest", "spotlight"];
// Elements whose data-flash has changed in this update.
const toFlash = new Set();
// While regions that were fetched are being drawn, the revision that they show.
let fetchedRevision = null;
// Listeners to htmx:after:swap search the page, so they hear only of the last of a run of morphs.
let morphToAnnounce = null;

export function flash(element) {
  element.toggleAttribute("data-local-fresh", true);
  setTimeout(() => element.removeAttribute("data-local-fresh"), FLASH_TIME);
}

// Notes that scripts added are unknown to the server, so they step aside. Returns a function that puts them back.
function removeLocalNotes(region) {
  const notes = [...region.querySelectorAll("[data-local]")];
  const places = notes.map((note) => ({ note, previous: note.previousElementSibling }));
  for (const note of notes) note.remove();
  return () => {
    for (const { note, previous } of places) {
      if (previous?.isConnected) previous.after(note);
    }
  };
}

function restoreFocus(focused, region) {
  if (focused === document.activeElement || !region.isConnected) return;
  if (focused.isConnected) {
    focused.focus({ preventScroll: true });
  } else {
    // The control itself is gone, but the keyboard stays where it was working.
    region.tabIndex = -1;
    region.focus({ preventScroll: true });
  }
}

export function morph(region, html) {
  const focused = document.activeElement;
  const rollsBefore = new Set(region.querySelectorAll("[data-flash]"));
  const putNotesBack = removeLocalNotes(region);
  const swap = { text: html, target: region, swap: "outerMorph", sourceElement: region, isMorph: true };
  morphToAnnounce = swap;
  htmx.swap(swap);
  putNotesBack();
  restoreFocus(focused, region);
  if (!REGIONS_OF_ONE_ROLL.includes(region.id)) return;
  for (const roll of region.querySelectorAll("[data-flash]")) {
    if (!rollsBefore.has(roll)) flash(roll);
  }
}

function addEntry(entry) {
  const log = document.getElementById("log");
  if (!log) return;
  const position = Number(entry.dataset.position);
  const older = [...log.children].find((other) => Number(other.dataset.position) < position);
  // One from before the oldest shown will come with its own page of the log.
  if (!older && document.getElementById("earlier")) return;
  log.insertBefore(entry, older ?? null);
  htmx.process(entry);
  flash(entry);
  // Asking lays the page out, so it is asked last.
  const isUntold = entry.dataset.tells && !log.offsetParent;
  if (isUntold) toast(entry.dataset.tells, { isProblem: false });
}

export function applyUpdate(update) {
  const { revision, regions, entries, rows = [], unread } = update;
  // What was fetched may be ahead of the rest of the page, or behind it.
  if (update.fetched) fetchedRevision = revision;
  else document.body.dataset.revision = revision;
  const ids = [];
  document.dispatchEvent(new Event("table:drawing"));
  for (const html of [...regions, ...entries]) {
    const fresh = parse(html);
    ids.push(fresh.id);
    const old = document.getElementById(fresh.id);
    if (old) morph(old, html);
    else if (fresh.dataset.position) addEntry(fresh);
    else document.dispatchEvent(new CustomEvent("table:unplaced", { detail: fresh }));
  }
  for (const row of rows) updateRow(row, morph);
  fetchedRevision = null;
  // They hear table:drawn instead.
  morphToAnnounce = null;
  document.dispatchEvent(new CustomEvent("table:morphed", { detail: { update, ids } }));
  toFlash.forEach(flash);
  toFlash.clear();
  document.dispatchEvent(new CustomEvent("table:drawn", { detail: { unread } }));
}

// Returns whether htmx should go on to morph the node.
function beforeMorphingNode(old, { newNode: fresh }) {
  if (!(old instanceof Element)) return true;
  if (keepsItsContents(old, fresh)) return false;
  if (old.dataset.flash !== undefined && old.dataset.flash !== fresh.dataset.flash) toFlash.add(old);
  if (old.matches(SELF_SAVING) && urlOf(old) === urlOf(fresh)) {
    receive(old, fresh, fetchedRevision ?? Number(document.body.dataset.revision));
    // Morphing a text would move its caret. Any other field is given back its value once all is drawn.
    return !old.matches("[data-save]");
  }
  // A control that has been touched stops following its attributes, so set what it shows.
  if (old.matches("input[hx-post]")) old.checked = fresh.checked;
  if (old.matches("select[hx-post]")) old.value = fresh.value;
  return true;
}

// Returns whether htmx should announce the swap.
const afterSwapping = (_source, { ctx }) => !ctx.isMorph || ctx === morphToAnnounce;

htmx.registerExtension("table", { htmx_before_morph_node: beforeMorphingNode, htmx_after_swap: afterSwapping });
