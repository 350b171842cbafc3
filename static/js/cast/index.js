// For the pages that list NPCs.
import { offerTheNewRow } from "./added.js";
import { filter } from "./filtering.js";
import "./handles.js";
import { sort } from "./sorting.js";

function arrange() {
  filter();
  sort();
  offerTheNewRow();
}

document.addEventListener("table:drawn", arrange);
document.addEventListener("rows:loaded", arrange);
addEventListener("pageshow", arrange);
arrange();
