// Draws the suggestions beside a field. The focus stays in the field, which points at the current one.
const GAP = 4;
const FIELD_ATTRIBUTES = ["aria-autocomplete", "aria-controls", "aria-activedescendant"];

export const listbox = document.createElement("div");
listbox.id = "name-suggestions";
listbox.className = "suggestions";
listbox.tabIndex = -1;
listbox.setAttribute("role", "listbox");
listbox.setAttribute("aria-label", "Names");
listbox.dataset.local = "";

function option({ name, kind }, index) {
  const row = document.createElement("div");
  row.id = `name-suggestion-${index}`;
  row.dataset.index = index;
  row.setAttribute("role", "option");
  const title = document.createElement("bdi");
  title.textContent = name;
  const remark = document.createElement("small");
  remark.textContent = kind;
  row.append(title, " ", remark);
  return row;
}

// Under the field, unless a phone's keyboard leaves more room above it.
export function place(field) {
  const box = field.getBoundingClientRect();
  const above = box.top - visualViewport.offsetTop - 2 * GAP;
  const below = visualViewport.offsetTop + visualViewport.height - box.bottom - 2 * GAP;
  const goesBelow = below >= Math.min(listbox.scrollHeight, above);
  const { style } = listbox;
  style.minWidth = `${box.width}px`;
  style.maxHeight = `${goesBelow ? below : above}px`;
  style.left = `${Math.max(GAP, Math.min(box.left, innerWidth - listbox.offsetWidth - GAP))}px`;
  style.top = `${goesBelow ? box.bottom + GAP : box.top - GAP - listbox.offsetHeight}px`;
}

export function markCurrent(field, current) {
  [...listbox.children].forEach((row, index) => row.setAttribute("aria-selected", index === current));
  field.setAttribute("aria-autocomplete", "list");
  field.setAttribute("aria-controls", listbox.id);
  field.setAttribute("aria-activedescendant", listbox.children[current].id);
  listbox.children[current].scrollIntoView({ block: "nearest" });
}

export function show(field, names) {
  listbox.replaceChildren(...names.map(option));
  // Nothing outside an open dialog can be tapped.
  const home = field.closest("dialog, aside, main") ?? document.body;
  if (listbox.parentElement !== home) home.append(listbox);
  place(field);
}

export function hide(field) {
  listbox.remove();
  for (const name of FIELD_ATTRIBUTES) field.removeAttribute(name);
}
