/**
 * The service worker, without which Android shows no notification. Its scope is this folder, where
 * there is no page, and it answers no request, so it cannot serve anything stale.
 */

const worker = /** @type {any} */ (self);

/** @param {string} address of the game */
async function comeBack(address) {
  /** @type {{url: string, focus(): Promise<unknown>}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url === address);
  await (tab ? tab.focus() : worker.clients.openWindow(address));
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(comeBack(event.notification.data));
});
