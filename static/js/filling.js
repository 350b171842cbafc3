// Controls that fill in other fields: suggested names, and weapons that know their own numbers.
import { withoutIsolates } from "./isolates.js";
import { toast } from "./notices.js";
import { seatHeaders, UNREACHABLE } from "./post.js";

function fill(field, value) {
  if (field.type === "checkbox") field.checked = value;
  else field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

async function fetchSuggestion(url) {
  const response = await fetch(url, { headers: seatHeaders() });
  const { text } = await response.json();
  return text;
}

async function fillFromServer(field, url) {
  const before = field.value;
  const text = await fetchSuggestion(url).catch(() => null);
  // On a slow line, someone may have given up waiting and typed their own.
  if (field.value !== before) return;
  if (text) fill(field, text);
  else toast(UNREACHABLE);
}

// `data-suggest` is the id of a field. It gets what the URL in `data-from` answers, or else the button's own words.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-suggest]");
  if (!button?.dataset.suggest) return;
  const { suggest: fieldId, from: url } = button.dataset;
  const field = document.getElementById(fieldId);
  if (url) fillFromServer(field, url);
  else fill(field, withoutIsolates(target.textContent));
});

// `data-fill` holds values by field name, and `data-fills` the prefix of the fields that they go in.
document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-fills]") || target.checked === false) return;
  const chosen = target.selectedOptions?.[0] ?? target;
  const values = JSON.parse(chosen.dataset.fill ?? "{}");
  for (const [name, value] of Object.entries(values)) {
    const field = target.form.elements[`${target.dataset.fills}-${name}`];
    if (field) fill(field, value);
  }
});
