// The service worker. It keeps one whole build, so that the page and its engine always match.
const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const prefix = `tesuji ${scope.registration.scope} `;
const current = prefix + BUILD.version;

scope.addEventListener("install", (event) => {
  const language = new URL(scope.location.href).searchParams.get("language");
  const words = BUILD.onDemand.filter((file) => file.startsWith(`assets/words.${language}-`));
  const requests = [...BUILD.files, ...words].map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(current).then((cache) => cache.addAll(requests)));
});

scope.addEventListener("activate", (event) => {
  const tidy = async () => {
    const outdated = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
    await Promise.all(outdated.map((name) => caches.delete(name)));
    await scope.clients.claim();
  };
  event.waitUntil(tidy());
});

/** @param {FetchEvent} event */
async function fetchAndKeep(event) {
  const { request } = event;
  const response = await fetch(request);
  if (response.ok && BUILD.onDemand.some((file) => request.url === scope.registration.scope + file)) {
    const copy = response.clone();
    event.waitUntil(caches.open(current).then((cache) => cache.put(request, copy)));
  }
  return response;
}

/**
 * Some hosts redirect /index.html to /, and a browser refuses to open a page from a redirected response.
 * @param {Response} response
 */
const unredirected = (response) => (response.redirected ? new Response(response.body, response) : response);

scope.addEventListener("fetch", (event) => {
  const file = event.request.url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
  const kept = caches.match(file, { cacheName: current, ignoreVary: true });
  event.respondWith(kept.then((response) => (response ? unredirected(response) : fetchAndKeep(event))));
});
