// A live screen is made for tapping. While the browser prints one, the printout that its [data-printout] names
// stands in for it, so that Ctrl+P gives the same pages as the Print button.

// It stays afterwards, unseen, since a phone may announce `afterprint` before it has drawn the pages.
let paperCopy = null;

function fetchPrintout(url) {
  // The pages are laid out as soon as `beforeprint` returns, so this can't wait for a promise.
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.setRequestHeader("X-Seat", document.body.dataset.seat);
  try {
    request.send();
  } catch {
    return null; // Offline: paper.css tidies the screen itself.
  }
  return new DOMParser().parseFromString(request.responseText, "text/html").querySelector(".printout");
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
