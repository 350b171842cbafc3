// The page's list of NPCs. The MC's is several lists, one for each front, and a row stays in its own.
export const cast = document.querySelector(".cast");
// An empty row for each NPC, oldest first.
export const ages = cast.querySelector(".cast-ages");
// As in cast.css.
const FEWEST_FOR_TOOLS = 4;

export const lists = () => [...cast.querySelectorAll(".cast-list")];
export const allRows = () => [...cast.querySelectorAll(".cast-list > li")];
export const idOf = (row) => row.id.split("-").at(-1);
export const rowWithId = (id) => cast.querySelector(`.cast-list > [id$="-${id}"]`);
export const nameOf = (row) => row.querySelector("b").textContent;
export const isShown = (row) => !row.hasAttribute("data-local-filtered-out");
export const shownRowsIn = (list) => [...list.children].filter(isShown);
// A short list has no tools, so whatever they were set to counts for nothing.
export const hasTools = () => ages.childElementCount >= FEWEST_FOR_TOOLS;

// Moving an element would take the focus or the finger off it, so the others move around that row.
export function putInOrder(rows, keptInPlace) {
  const start = Math.max(rows.indexOf(keptInPlace), 0);
  for (let index = start - 1; index >= 0; index--) {
    if (rows[index + 1].previousElementSibling !== rows[index]) rows[index + 1].before(rows[index]);
  }
  for (let index = start + 1; index < rows.length; index++) {
    if (rows[index - 1].nextElementSibling !== rows[index]) rows[index - 1].after(rows[index]);
  }
}
