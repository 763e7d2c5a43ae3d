// Writes the state to the browser's address, and follows Back and Forward.
//
// The game stands after #, which a browser never sends to the host. An address with ? opens too.

import { goTo } from "../actions/opening.js";
import { queryOf } from "../state/address.js";
import { act, watch } from "../store.js";

/** @import { State } from "../state/state.js" */

export const queryInAddress = () => (location.hash.includes("=") ? `?${location.hash.slice(1)}` : location.search);

/** @param {State} state */
export const addressOf = (state) => location.pathname + queryOf(state).replace("?", "#");

export function keepAddress() {
  let isGoingBack = false; // or forward: neither may add an entry to the browser's history
  let written = "";

  addEventListener("popstate", () => {
    [isGoingBack, written] = [true, ""];
    act(goTo, queryInAddress(), history.state);
    isGoingBack = false;
  });
  watch((state, before) => {
    const { id, ended } = state.game;
    const [address, note] = [addressOf(state), { id, ended }];
    if (written === JSON.stringify([address, note])) return;
    try {
      history[isNewPlace(state, before) && !isGoingBack ? "pushState" : "replaceState"](note, "", address);
      written = JSON.stringify([address, note]);
    } catch {
      // Safari allows a hundred changes in a short time. The next one catches up.
    }
  });
}

/**
 * Whether Back should return to `before`. It does after each step, but not after each tap on a tile, nor to a word
 * that the solver would not take.
 * @param {State} state
 * @param {State} before
 */
function isNewPlace(state, before) {
  const isStep = state.steps.length !== before.steps.length || state.steps[0]?.before !== before.steps[0]?.before;
  const isOtherLook = state.review !== before.review && state.view === "review";
  return (isStep && !state.complaint) || state.view !== before.view || state.explore !== before.explore || isOtherLook;
}
