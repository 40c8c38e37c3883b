// The service worker. It answers from its cache at once, and refreshes the cache for the next visit.
// The app is one file that asks for nothing more, so an update cannot disturb a page that is open.
const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `vector-lab ${scope.registration.scope}`;
const FILES = ["index.html", "vector-lab.webmanifest", "vector-lab.svg"].map(
  (name) => new URL(name, scope.registration.scope).href,
);

/**
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function refresh(file) {
  const fetched = await fetch(file, { cache: "no-cache" });
  // A copy forgets any redirect, such as from index.html to the folder, which a navigation would refuse.
  const response = new Response(await fetched.blob(), fetched);
  const isOurs = fetched.ok && new URL(fetched.url).origin === scope.origin;
  if (isOurs) await (await caches.open(CACHE)).put(file, response.clone());
  return response;
}

scope.addEventListener("install", (event) =>
  event.waitUntil(Promise.all(FILES.map(refresh)).then(() => scope.skipWaiting())),
);

scope.addEventListener("fetch", (event) => {
  const file = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (event.request.method !== "GET" || !FILES.includes(file)) return;
  const fresh = refresh(file);
  event.waitUntil(fresh.catch(() => {}));
  event.respondWith(caches.match(file, { cacheName: CACHE }).then((kept) => kept ?? fresh));
});
