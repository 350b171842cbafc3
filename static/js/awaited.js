// Keeps the dashboard's "Waiting on" current. The server sends only when each wait began.
const MINUTE = 60_000;
const REFRESH_PERIOD = 10_000;

function duration(since) {
  const minutes = Math.floor((Date.now() - since) / MINUTE);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return "just now";
  if (hours < 1) return `${minutes} min`;
  if (hours < 24) return minutes % 60 ? `${hours} h ${minutes % 60} min` : `${hours} h`;
  const days = Math.floor(hours / 24);
  const wholeDays = days === 1 ? "1 day" : `${days} days`;
  return hours % 24 ? `${wholeDays} ${hours % 24} h` : wholeDays;
}

function refresh() {
  for (const time of document.querySelectorAll("#awaited time")) {
    const since = new Date(time.dateTime);
    const text = duration(since);
    if (time.textContent !== text) time.textContent = text;
    time.title = `Since ${since.toLocaleString()}`;
  }
}

document.addEventListener("table:drawn", refresh);
// A tab in the background has its timers slowed.
document.addEventListener("visibilitychange", refresh);
setInterval(refresh, REFRESH_PERIOD);
refresh();
