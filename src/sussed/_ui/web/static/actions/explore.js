// Walking a tree and comparing strategies.

import { withoutDrafts } from "./drafts.js";

/** @import { State } from "../state/state.js" */

/**
 * @param {State} state
 * @returns {State}
 */
export function growTree(state) {
  const opener = (state.drafts.opener ?? state.explore.opener).trim();
  return explored(withoutDrafts(state, ["opener"]), { opener, grown: true, path: [] });
}

/** @param {State} state */
export const cancelTree = (state) => explored(state, { grown: false, path: [] });

/**
 * @param {State} state
 * @param {string[]} path The colours of each row from the root.
 */
export const walkTo = (state, path) => explored(state, { path });

/**
 * @param {State} state
 * @param {string[]} rivals None, to cancel.
 * @param {number} sample 0 for every answer.
 */
export const compare = (state, rivals, sample) => explored(state, { rivals, sample });

/**
 * @param {State} state
 * @param {Partial<State["explore"]>} change
 * @returns {State}
 */
const explored = (state, change) => ({ ...state, explore: { ...state.explore, ...change } });
