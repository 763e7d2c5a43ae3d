// Writes the state to the browser's address, and follows Back and Forward.

import { goTo } from "../actions/opening.js";
import { queryOf } from "../state/address.js";
import { act, watch } from "../store.js";

/** @import { State } from "../state/state.js" */

export function keepAddress() {
  let isGoingBack = false; // or forward: neither may add an entry to the browser's history

  addEventListener("popstate", () => {
    isGoingBack = true;
    act(goTo, location.search, history.state?.id);
    isGoingBack = false;
  });
  watch((state, before) => {
    const query = queryOf(state);
    if (query === location.search && history.state?.id === state.game.id) return;
    const method = isNewPlace(state, before) && !isGoingBack ? "pushState" : "replaceState";
    try {
      history[method]({ id: state.game.id }, "", query || location.pathname);
    } catch {
      // Safari allows a hundred changes in a short time. The next one catches up.
    }
  });
}

/**
 * Whether Back should return to `before`. It does after each step, but not after each tap on a tile.
 * @param {State} state
 * @param {State} before
 */
function isNewPlace(state, before) {
  const isOtherLook = state.review !== before.review && state.view === "review";
  return state.steps !== before.steps || state.view !== before.view || state.explore !== before.explore || isOtherLook;
}
