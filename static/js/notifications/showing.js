// Shows one notification. A click on it brings this page to the front.
async function activeWorker() {
  const url = document.querySelector("meta[name=notification-worker]").content;
  const registration = await navigator.serviceWorker.register(url);
  while (!registration.active) {
    const worker = registration.installing ?? registration.waiting;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return registration;
}

function showFromPage(title, options) {
  const notification = new Notification(title, options);
  notification.onclick = () => {
    focus();
    notification.close();
  };
}

export async function show(title, body, tag) {
  const icon = document.querySelector("link[rel=apple-touch-icon]").href;
  const options = { body, tag, icon, data: { url: location.href } };
  try {
    showFromPage(title, options);
  } catch {
    // Phones refuse that way.
    const registration = await activeWorker();
    await registration.showNotification(title, options);
  }
}
