// Controls that fill in other fields: suggested names, and weapons that know their own numbers.
import { seatHeaders } from "./post.js";

function put(field, value) {
  if (field.type === "checkbox") field.checked = value;
  else field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("click", async ({ target }) => {
  const { suggest, from } = target.closest("[data-suggest]")?.dataset ?? {};
  if (!suggest) return;
  const text = from ? (await (await fetch(from, { headers: seatHeaders() })).json()).text : target.textContent;
  put(document.getElementById(suggest), text);
});

// `data-fill` holds values by field name, and `data-fills` the prefix of the fields that they go in.
document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-fills]") || target.checked === false) return;
  const values = JSON.parse((target.selectedOptions?.[0] ?? target).dataset.fill ?? "{}");
  for (const [name, value] of Object.entries(values)) {
    const field = target.form.elements[`${target.dataset.fills}-${name}`];
    if (field) put(field, value);
  }
});
