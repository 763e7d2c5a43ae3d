// Serves the site from the browser's cache, so that it works offline.
//
// All that the page loads is named after its content, and the page names the files of its own version. So a version
// takes over in one step, when its page is first served, and a tab that is already open keeps the files that it knows.
//
// The build puts BUILD above this: { version, needed, optional }. The optional files are the word lists and the
// translations.

const HOME = self.registration.scope;
const CACHE = `sussed ${HOME}`; // static/local/cache.js adds to it too
const PAGE = `${HOME}?version=${BUILD.version}`; // the name that this version's page is kept under
const SNAPSHOT = `${HOME}snapshot?version=${BUILD.version}`; // the page makes this itself
const SHARED = `${HOME}shared-picture`; // static/effects/incoming.js takes it from there
const NEEDED = BUILD.needed.map((path) => HOME + path);
const OPTIONAL = BUILD.optional.map((path) => HOME + path);

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
self.addEventListener("message", (event) => event.waitUntil(dropOldFiles(event.data.version)));

/** If any file fails to come, the earlier version stays, and the browser tries again on a later visit. */
async function install() {
  const cache = await caches.open(CACHE);
  const page = await fetch(HOME, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD.version)) throw new Error("the host is between two versions");

  const kept = await urlsIn(cache);
  const inUse = OPTIONAL.filter((url) => kept.map(withoutHash).includes(withoutHash(url)));
  await cache.addAll([...NEEDED, ...inUse].filter((url) => !kept.includes(url)));
  await cache.put(PAGE, page);
  await self.skipWaiting();
}

/** The share sheet posts a picture. It stays on the device: the page is opened, and finds it in the cache. */
async function takeShared(request) {
  const picture = (await request.formData()).get("picture");
  if (picture instanceof File) await (await caches.open(CACHE)).put(SHARED, new Response(picture));
  return Response.redirect(HOME, 303);
}

async function respond(request) {
  if (request.method === "POST" && request.url === SHARED) return takeShared(request);
  const [address] = request.url.split(/[?#]/);
  const isPage = address === HOME || address === `${HOME}index.html`;
  const kept = await caches.match(isPage ? PAGE : request, { cacheName: CACHE, ignoreVary: true });
  return kept ?? fetch(request);
}

/** A page says which version it is. If it is this one, and no other tab is open, nobody needs another's files. */
async function dropOldFiles(versionOfPage) {
  const cache = await caches.open(CACHE);
  const current = [PAGE, SNAPSHOT, SHARED, ...NEEDED, ...OPTIONAL];
  const old = (await urlsIn(cache)).filter((url) => !current.includes(url));
  const isOnlyTab = (await self.clients.matchAll()).length === 1;
  const isNewest = !self.registration.installing && !self.registration.waiting;
  if (versionOfPage === BUILD.version && isOnlyTab && isNewest) await Promise.all(old.map((url) => cache.delete(url)));
}

const urlsIn = async (cache) => (await cache.keys()).map((request) => request.url);

const withoutHash = (url) => url.replace(/\.[0-9a-f]{12}\./, ".");
