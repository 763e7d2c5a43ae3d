// What only the page that needs no server shows.

import { SITE } from "../local/build.js";
import { _, wholePercent } from "../sentences.js";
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
  return el("progress", { id: "loading", "aria-label": _("Loading"), max: 100, value });
}

/** @param {Loading} loading */
export function loadingText(loading) {
  const share = percentDownloaded(loading) / 100;
  return share < 1 ? _("Downloading, {share}.", { share: wholePercent(share) }) : _("Starting the solver…");
}

/** @param {State} state */
export function siteNote({ isOfflineReady }) {
  const offline = isOfflineReady && _("It now works offline, with each word list that you have opened.");
  const licences = el("a", { href: SITE.licences }, _("Licences"));
  return el("p", {}, _("The solver runs on your device."), " ", el("span", { id: "offline" }, offline), " ", licences);
}
