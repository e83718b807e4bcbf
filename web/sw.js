// The service worker, which keeps one whole version of the site for use offline.
// The build fills in the two constants.
/// <reference lib="webworker" />

const folder = "{folder}";
const files = ["{files}"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const prefix = `daytwelve ${scope} `;

async function install() {
  const index = await fetch(scope, { cache: "no-cache" });
  if (!(await index.clone().text()).includes(folder)) throw new Error("the site is being redeployed");
  const cache = await caches.open(prefix + folder);
  await cache.addAll(files);
  await cache.put(scope, index);
  await worker.skipWaiting();
}

/** The version before this one stays, for tabs that still have it open. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + folder);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** How long the host may take over the page before the stored one is shown, in milliseconds. */
const patience = 2500;

/**
 * A host may have redirected the request that filled the cache, and such a
 * response may not answer a navigation, so each is wrapped anew.
 * @param {string} address
 * @param {string} [cacheName]
 */
async function stored(address, cacheName) {
  const found = await caches.match(address, { cacheName, ignoreVary: true });
  return found && new Response(found.body, { headers: found.headers });
}

/**
 * The page comes from the host if that is well, so a redeploy shows at once.
 * @param {string} url
 */
async function page(url) {
  const fresh = fetch(url, { cache: "no-cache", redirect: "manual" });
  /** @type {Response | undefined} */
  const answer = await Promise.race([fresh.catch(() => undefined), new Promise((done) => setTimeout(done, patience))]);
  if (answer?.ok || answer?.type === "opaqueredirect") return answer;
  return (await stored(scope, prefix + folder)) ?? fresh;
}

/**
 * All but the page has its version in its path, and never changes.
 * @param {Request} request
 */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "");
  if (address === scope || address === `${scope}index.html`) return page(request.url);
  return (await stored(address)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
