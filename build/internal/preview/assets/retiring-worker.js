// Takes the place of any service worker that a built site left at this address,
// so that the preview is never answered from its cache.
const retiring = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function retire() {
  await retiring.registration.unregister();
  for (const page of await retiring.clients.matchAll({ type: "window" })) {
    page.navigate(page.url);
  }
}

retiring.addEventListener("install", () => retiring.skipWaiting());
retiring.addEventListener("activate", (event) => event.waitUntil(retire()));
