// The service worker, which keeps one whole version of the site for use offline.
// The build fills in the two constants.
/// <reference lib="webworker" />

const folder = "{folder}";
const files = ["{files}"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const prefix = `daytwelve ${scope} `;

async function install() {
  const page = await fetch(scope, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(folder)) throw new Error("the site is being redeployed");
  const cache = await caches.open(prefix + folder);
  await cache.addAll(files);
  await cache.put(scope, page);
  await worker.skipWaiting();
}

/** The version before this one stays, for tabs that still have it open. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + folder);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page comes from the network if it can, so a redeploy shows at once. All
 * else has its version in its path, and never changes.
 * @param {Request} request
 */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "");
  if (address !== scope && address !== `${scope}index.html`) {
    return (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
  }
  try {
    return await fetch(request.url, { cache: "no-cache", redirect: "manual" });
  } catch {
    return (await caches.match(scope, { cacheName: prefix + folder, ignoreVary: true })) ?? Response.error();
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
