// Setting up the service worker, which serves the site when there is no connection.

import { SITE } from "./build.js";

const RETRY_MS = 10_000;

/** Resolves once the site works offline. After a failure it tries again, less and less often. */
export async function keepForOffline() {
  const { serviceWorker } = navigator;
  let pause = RETRY_MS;
  // With a controller it is installed already, and the browser itself looks for a new version at each visit.
  while (!serviceWorker.controller) {
    const registration = await serviceWorker.register("service-worker.js").catch(() => null);
    if (registration && (await settled(registration))) break;
    await new Promise((resolve) => setTimeout(resolve, pause));
    pause *= 2;
  }
  serviceWorker.controller?.postMessage({ version: SITE.version }); // so that it can delete older versions' files
}

/** A plain reload would get the old page again, until the service worker has installed the new one. */
export async function reloadNewVersion() {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update().then(settled, () => {});
  location.reload();
}

/**
 * Wait for a service worker that is on its way to take over or to fail.
 * @param {ServiceWorkerRegistration} registration
 * @returns {Promise<boolean>} Whether some version is now installed.
 */
async function settled(registration) {
  const coming = registration.installing ?? registration.waiting;
  while (coming && coming.state !== "activated" && coming.state !== "redundant") {
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  }
  return registration.active !== null;
}
