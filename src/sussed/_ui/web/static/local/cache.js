// The files that the browser keeps for the site, by their addresses. The service worker uses the same cache.

const CACHE = `sussed ${new URL("./", location.href)}`;

/** @param {string} url */
export const kept = (url) => withCache(async (cache) => (await cache.match(url, { ignoreVary: true }))?.blob());

/**
 * @param {string} url
 * @param {Blob} content
 */
export const keep = (url, content) => withCache((cache) => cache.put(url, new Response(content)));

/** @param {string} url */
export const forget = (url) => withCache((cache) => cache.delete(url));

/**
 * A browser may forbid the cache, or have no room in it. The page then works, but only online.
 * @template Result
 * @param {(cache: Cache) => Promise<Result>} use
 */
async function withCache(use) {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}
