// What only the page that needs no server shows.

import { el } from "./dom.js";

/** @import { Loading, State } from "../state/state.js" */

const SHARE_OF_DOWNLOADS = 0.8; // of the bar; the rest stands for starting the solver

/**
 * A thin bar along the top of the screen, which moves nothing else.
 * @param {State} state
 */
export function loadingBar({ loading }) {
  if (!loading) return null;
  const downloaded = loading.total ? loading.done / loading.total : 1;
  return el("progress", { id: "loading", "aria-label": "Loading", max: 1, value: SHARE_OF_DOWNLOADS * downloaded });
}

/** @param {Loading} loading */
export function loadingText({ done, total }) {
  return done < total ? `Downloading, ${Math.floor((100 * done) / total)}%.` : "Starting the solver…";
}

/** @param {State} state */
export function footer({ isOfflineReady }) {
  return el(
    "footer",
    { class: "quiet" },
    "This runs on your device and sends nothing anywhere. ",
    el(
      "span",
      { id: "offline" },
      isOfflineReady ? "It now works offline, in each language that you have opened. " : "",
    ),
    el("a", { href: "licences.txt" }, "Licences"),
  );
}
