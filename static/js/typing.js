// Fields with `data-save` save as they are typed. Nothing typed is dropped: not by a push, a failure or a clash.
import { showSaved, toast } from "./notices.js";
import { post, problemIn } from "./post.js";

const PAUSE = 400;
const RETRY = 3000;
const drafts = new WeakMap();

// `saved` is the text that the server is known to have had. `echoes` are our own saves, yet to be pushed back.
function draftOf(field) {
  if (!drafts.has(field)) drafts.set(field, { saved: field.defaultValue, echoes: [] });
  return drafts.get(field);
}

const unsaved = () => [...document.querySelectorAll("[data-save]")].filter((field) => drafts.has(field) && isDirty(field));
const isDirty = (field) => field.value !== draftOf(field).saved;

// Unsaved text is also kept by the tab, in case its field goes away and comes back, or the page is reloaded.
function keep(field) {
  const key = `draft ${document.body.dataset.seat} ${field.dataset.save}`;
  if (isDirty(field)) sessionStorage.setItem(key, JSON.stringify([draftOf(field).saved, field.value]));
  else sessionStorage.removeItem(key);
}

function restoreDrafts() {
  for (const field of document.querySelectorAll("[data-save]")) {
    const kept = !drafts.has(field) && sessionStorage.getItem(`draft ${document.body.dataset.seat} ${field.dataset.save}`);
    if (!kept) continue;
    [draftOf(field).saved, field.value] = JSON.parse(kept);
    save(field);
  }
}

function saveIn(field, delay) {
  const draft = draftOf(field);
  clearTimeout(draft.timer);
  draft.timer = setTimeout(save, delay, field);
}

async function save(field) {
  const draft = draftOf(field);
  clearTimeout(draft.timer);
  keep(field);
  if (draft.sending || draft.clash || !isDirty(field)) return;
  const text = field.value;
  const body = new URLSearchParams({ text, was: draft.saved });
  draft.sending = true;
  draft.echoes.push(text);
  const response = await post(field.dataset.save, body, { keepalive: document.hidden && `${body}`.length < 30_000 });
  draft.sending = false;

  if (response.ok) {
    draft.saved = text;
    field.removeAttribute("aria-invalid");
    showSaved();
    setTimeout(() => (draft.echoes = draft.echoes.filter((echo) => echo !== text)), RETRY);
    if (draft.theirs !== undefined && !isDirty(field)) show(field, draft.theirs);
    draft.theirs = undefined;
    return save(field);
  }
  const { error, theirs } = problemIn(await response.text());
  if (response.status === 409) {
    // An earlier save of ours arrived, though its answer didn't.
    if (!draft.echoes.includes(theirs)) return showClash(field, theirs);
    draft.saved = theirs;
    return save(field);
  }
  if (!field.hasAttribute("aria-invalid")) toast(`Not saved yet. ${error} This tab is keeping your text.`);
  field.setAttribute("aria-invalid", "true");
  if (response.status >= 500 && field.isConnected) saveIn(field, RETRY);
}

function show(field, text) {
  const { selectionStart, selectionEnd } = field;
  field.value = draftOf(field).saved = text;
  if (document.activeElement === field) field.setSelectionRange(selectionStart, selectionEnd);
}

export function receiveText(field, text) {
  if (text === (drafts.get(field)?.pushed ?? field.defaultValue)) return;
  const draft = draftOf(field);
  draft.pushed = text;
  const echo = draft.echoes.indexOf(text);
  draft.theirs = undefined;
  if (echo >= 0) {
    draft.echoes.splice(0, echo + 1);
    if (!draft.sending && !draft.echoes.length) draft.saved = text;
  } else if (draft.clash) showClash(field, text);
  else if (draft.sending) draft.theirs = text;
  else if (!isDirty(field)) show(field, text);
}

function showClash(field, theirs) {
  const draft = draftOf(field);
  const isNew = !draft.clash;
  draft.echoes = [];
  draft.clash ??= document.getElementById("clash").content.firstElementChild.cloneNode(true);
  draft.clash.querySelector("blockquote").textContent = theirs || "(nothing)";
  draft.clash.onclick = ({ target }) => {
    const joint = field.matches("textarea:not([data-one-line])") ? "\n\n" : " / ";
    const kept = { mine: field.value, theirs, both: theirs + joint + field.value }[target.value];
    if (kept === undefined) return;
    draft.clash.remove();
    draft.clash = null;
    draft.saved = theirs;
    field.value = kept;
    field.focus();
    save(field);
  };
  if (!isNew) return;
  field.after(draft.clash);
  draft.clash.scrollIntoView({ block: "nearest" });
}

const onField = (type, action) =>
  document.addEventListener(type, (event) => event.target.matches?.("[data-save]") && action(event.target, event));

onField("input", (field) => {
  if (field.matches("[data-one-line]") && field.value.includes("\n")) field.value = field.value.replaceAll("\n", " ");
  keep(field);
  saveIn(field, PAUSE);
});
onField("focusout", save);
onField("keydown", (field, event) => {
  if (event.key !== "Enter" || event.isComposing || field.matches("textarea:not([data-one-line])")) return;
  event.preventDefault();
  save(field);
});

const saveAll = () => unsaved().forEach(save);
const warn = (event) => {
  saveAll();
  if (unsaved().length) event.preventDefault();
};
restoreDrafts();
document.addEventListener("table:drawn", restoreDrafts);
document.addEventListener("table:reconnected", saveAll);
document.addEventListener("visibilitychange", saveAll);
document.addEventListener("table:left", () => removeEventListener("beforeunload", warn));
addEventListener("beforeunload", warn);

async function finishSaving() {
  saveAll();
  for (let waited = 0; unsaved().length && waited < 2000; waited += 50) await new Promise((done) => setTimeout(done, 50));
}

// Following a link waits for the last words to be saved, in place of asking about them.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]:not([target], [download])");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || !unsaved().length) return;
  event.preventDefault();
  await finishSaving();
  location.assign(link.href);
});

// So does a button that acts on them, or it could overtake them on the way to the server.
document.addEventListener(
  "click",
  async (event) => {
    const button = event.target.closest("[data-after-saving]");
    if (!button || !unsaved().length) return;
    event.stopImmediatePropagation();
    if (button.hasAttribute("data-local-held")) return;
    button.toggleAttribute("data-local-held", true);
    await finishSaving();
    button.removeAttribute("data-local-held");
    if (unsaved().length) toast("What you typed isn’t saved yet. Try again once it is.");
    else button.click();
  },
  { capture: true },
);
