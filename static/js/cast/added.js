// In a long list, someone who has just been added is out of sight. This offers a way to them, and leaves the page
// where it is, since more names may follow.
import { allRows, cast, idOf, isShown, nameOf, rowWithId } from "./rows.js";

const button = document.getElementById("cast-added");
// From the sending of a form until its row is drawn.
let idsBefore = null;

cast.addEventListener("submit", () => {
  idsBefore = new Set(allRows().map(idOf));
}, { capture: true });

export function offerTheNewRow() {
  const added = idsBefore && allRows().find((row) => !idsBefore.has(idOf(row)));
  if (added) {
    idsBefore = null;
    button.value = added.getBoundingClientRect().bottom > innerHeight ? idOf(added) : "";
  }
  const row = button.value && rowWithId(button.value);
  button.hidden = !row || !isShown(row);
  if (row) button.textContent = `Go to ${nameOf(row)}`;
}

// A filter may hide the row.
cast.addEventListener("input", offerTheNewRow);
cast.addEventListener("change", offerTheNewRow);

button.addEventListener("click", () => {
  const row = rowWithId(button.value);
  button.value = "";
  button.hidden = true;
  row.scrollIntoView({ block: "center" });
  row.querySelector(".row-title")?.focus({ preventScroll: true });
});
