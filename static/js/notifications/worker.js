// A service worker, since Android shows notifications only through one. It handles no requests, and caches nothing.
async function focusPage(url) {
  const pages = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const page = pages.find((each) => each.url === url);
  return page ? page.focus() : clients.openWindow(url);
}

// compat api.ServiceWorkerGlobalScope.notificationclick_event: without it, a tap just opens the app.
addEventListener("notificationclick", (event) => {
  // compat api.NotificationEvent.notification: it comes with the event.
  const notification = event.notification;
  notification.close();
  event.waitUntil(focusPage(notification.data.url));
});
