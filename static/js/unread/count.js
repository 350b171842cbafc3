// Shows how much is unread, in the tab's title and on a phone's Log tab.
const MOST_SHOWN = 99;
const plainTitle = document.title;
const badge = document.createElement("span");
badge.className = "panes-count";
// The button keeps its name, and its title tells a screen reader the count.
badge.setAttribute("aria-hidden", "true");

export function showCount(count) {
  const shown = count > MOST_SHOWN ? `${MOST_SHOWN}+` : `${count}`;
  document.title = count ? `(${shown}) ${plainTitle}` : plainTitle;
  const tab = document.querySelector(".panes [data-show-pane=log]");
  if (!tab) return;
  if (count) {
    badge.textContent = shown;
    tab.title = `${shown} unread`;
    if (!badge.isConnected) tab.append(badge);
  } else {
    tab.removeAttribute("title");
    badge.remove();
  }
}
