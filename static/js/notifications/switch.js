// The menu's switch for notifications, which holds for this browser.
import { toast } from "../notices.js";
import * as storage from "../storage.js";

const KEY = "notifications";

const isSupported = () => isSecureContext && "Notification" in globalThis;

export const isOn = () => isSupported() && Notification.permission === "granted" && Boolean(storage.get(KEY));

function markButton() {
  document.querySelector("[data-switch-notifications]")?.setAttribute("aria-pressed", isOn());
}

// Returns why they can't be had, or "".
async function askPermission() {
  if (!isSecureContext) {
    return "Browsers allow notifications only over HTTPS, and this table is on plain HTTP. " +
      "The tab’s title still counts what is new.";
  }
  if (!isSupported()) return "This browser can’t show notifications. The tab’s title still counts what is new.";
  const answer = await Notification.requestPermission();
  if (answer === "granted") return "";
  return "The browser hasn’t allowed notifications. Allow them in its settings for this site, then try again.";
}

async function turnOn() {
  const problem = await askPermission();
  if (problem) {
    toast(problem);
    return;
  }
  storage.set(KEY, "on");
  const promise = "While this page is open in the background, you’ll hear of whispers, mentions and what is waiting.";
  toast(promise, { isProblem: false });
}

document.addEventListener("click", async ({ target }) => {
  if (!target.closest("[data-switch-notifications]")) return;
  if (isOn()) storage.remove(KEY);
  else await turnOn();
  markButton();
});
document.addEventListener("htmx:after:swap", markButton);
