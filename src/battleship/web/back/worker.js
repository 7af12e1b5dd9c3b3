/** A service worker that keeps this folder's page, to serve once the address no longer answers. */

const SHELF = "way-back";
const FILES = ["./", "hand-over.js", "../screens/game/sha256.js", "../shell/storage.js"];

addEventListener("install", (/** @type {any} */ event) => {
  event.waitUntil(caches.open(SHELF).then((cache) => cache.addAll(FILES)));
});

addEventListener("fetch", (/** @type {any} */ event) => {
  const kept = caches.match(event.request, { cacheName: SHELF, ignoreVary: true });
  event.respondWith(kept.then((found) => found ?? fetch(event.request)));
});
