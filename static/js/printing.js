// A live screen is made for tapping. While the browser prints one, the printout that its [data-printout] names
// stands in for it, so that Ctrl+P gives the same pages as the Print button.
import { fetchBlocking } from "./blocking-fetch.js";

// It stays afterwards, unseen, since a phone may announce `afterprint` before it has drawn the pages.
let paperCopy = null;

function fetchPrintout(url) {
  const html = fetchBlocking(url);
  if (html === null) return null; // paper.css tidies the screen itself.
  return new DOMParser().parseFromString(html, "text/html").querySelector(".printout");
}

addEventListener("beforeprint", () => {
  paperCopy?.remove();
  const url = document.querySelector("[data-printout]")?.dataset.printout;
  paperCopy = url ? fetchPrintout(url) : null;
  document.body.toggleAttribute("data-paper-copy", paperCopy !== null);
  if (paperCopy) {
    paperCopy.classList.add("paper-copy");
    for (const image of paperCopy.querySelectorAll("img")) image.loading = "eager";
    document.body.append(paperCopy);
  }
  // A page's margin can't read the document, only its custom properties.
  const title = document.querySelector(".printout")?.dataset.title ?? "";
  document.documentElement.style.setProperty("--running-title", `"${CSS.escape(title)}"`);
});
