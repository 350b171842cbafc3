// Keeps the line's place for this tab's next page. One glance at the newest entry marks all before it as read, so the
// server no longer knows where someone left off by the time that they reload, or follow a link.
const KEY = `left-off-${document.body.dataset.seat}`;

function withTabStorage(action) {
  try {
    return action(sessionStorage);
  } catch {
    // The browser blocks it, and the line lasts as long as the page.
    return null;
  }
}

export const keptPlace = () => withTabStorage((storage) => JSON.parse(storage.getItem(KEY)));
export const keepPlace = (place) => withTabStorage((storage) => storage.setItem(KEY, JSON.stringify(place)));
export const forgetPlace = () => withTabStorage((storage) => storage.removeItem(KEY));
