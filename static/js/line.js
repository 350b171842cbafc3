// Says whether the page is up to date: in the top bar, and in a banner while it isn't.
const indicator = document.getElementById("line");
const banner = document.getElementById("offline");
const LABELS = { live: "Live", behind: "Behind", lost: "Offline" };
const WARNINGS = { behind: "Part of this page is out of date. Still trying to load it.", lost: banner.textContent };

let socketState = "connecting";
let isBehind = false;

function show() {
  const state = socketState === "live" && isBehind ? "behind" : socketState;
  if (indicator.dataset.state === state) return;
  indicator.dataset.state = state;
  indicator.textContent = LABELS[state];
  if (state !== "live") banner.textContent = WARNINGS[state];
  banner.hidden = state === "live";
}

// "live" or "lost".
export function showSocketState(state) {
  socketState = state;
  show();
}

export function showBehind(isNowBehind) {
  isBehind = isNowBehind;
  show();
}
