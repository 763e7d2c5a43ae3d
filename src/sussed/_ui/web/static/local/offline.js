// Setting up the service worker, which serves the site when there is no connection.

import { SITE } from "./site.js";

const RETRY_MS = 10_000;

/** Resolves once the site works offline. After a failure it tries again, less and less often. */
export async function keepForOffline() {
  const { serviceWorker } = navigator;
  for (let pause = RETRY_MS; !serviceWorker.controller && !(await tryToInstall()); pause *= 2) {
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  serviceWorker.controller?.postMessage({ version: SITE.version });
}

/**
 * The browser itself looks for a new version at each later visit.
 * @returns {Promise<boolean>}
 */
async function tryToInstall() {
  const registration = await navigator.serviceWorker.register("service-worker.js").catch(() => null);
  if (!registration) return false;
  const { installing } = registration;
  return new Promise((resolve) => {
    navigator.serviceWorker.ready.then(() => resolve(true));
    installing?.addEventListener("statechange", () => installing.state === "redundant" && resolve(false));
  });
}
