// For `beforeprint`. The pages are laid out as soon as that returns, so it can't wait for a promise.

// Returns the answer's text, or null if there was none or it was a refusal.
export function fetchBlocking(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.setRequestHeader("X-Seat", document.body.dataset.seat);
  try {
    request.send();
  } catch {
    return null;
  }
  return request.status === 200 ? request.responseText : null;
}
