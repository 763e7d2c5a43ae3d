// In the page that needs no server: starts the solver, and tells the state how that stands.

import { markOfflineReady, takeLoading } from "../actions/replies.js";
import { SITE } from "../local/build.js";
import { watchLoading } from "../local/loading.js";
import { keepForOffline } from "../local/offline.js";
import { prepareSolver, solverStarted } from "../local/solver.js";
import { isSupported } from "../local/support.js";
import { hasClues } from "../state/state.js";
import { act, current } from "../store.js";

export async function followSite() {
  if (!SITE || !isSupported()) return;
  watchLoading((loading) => act(takeLoading, loading));
  // A game under way has no advice until the solver runs, so that comes even before the first drawing.
  if (hasClues(current())) prepareSolver(current().game);

  // Any sooner, and the service worker would download the solver's files a second time.
  await solverStarted;
  if (!("serviceWorker" in navigator)) return;
  await keepForOffline();
  act(markOfflineReady);
}
