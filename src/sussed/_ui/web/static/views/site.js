// What only the page that needs no server shows.

import { SITE } from "../local/build.js";
import { percentDownloaded } from "../state/state.js";
import { el } from "./dom.js";

/** @import { Loading, State } from "../state/state.js" */

const SHARE_OF_DOWNLOADS = 0.8; // of the bar; the rest stands for starting the solver

/**
 * A thin bar along the top of the screen, which moves nothing else.
 * @param {State} state
 */
export function loadingBar({ loading }) {
  if (!loading) return null;
  const value = SHARE_OF_DOWNLOADS * percentDownloaded(loading);
  return el("progress", { id: "loading", "aria-label": "Loading", max: 100, value });
}

/** @param {Loading} loading */
export function loadingText(loading) {
  const percent = percentDownloaded(loading);
  return percent < 100 ? `Downloading, ${percent}%.` : "Starting the solver…";
}

/** @param {State} state */
export function siteNote({ isOfflineReady }) {
  return el(
    "p",
    {},
    "The solver runs on your device. ",
    el(
      "span",
      { id: "offline" },
      isOfflineReady ? "It now works offline, with each word list that you have opened. " : "",
    ),
    el("a", { href: SITE.licences }, "Licences"),
  );
}
