// Looking at things. None of these changes the game.

import { isAwaited } from "../state/questions.js";

/** @import { State } from "../state/state.js" */

const MORE_LISTED = 500;

/**
 * @param {State} state
 * @param {string} view
 * @returns {State}
 */
export const showView = (state, view) => ({
  ...state,
  view,
  groupsWord: "",
  moreListed: 0,
  notice: "",
  complaint: null,
});

/**
 * @param {State} state
 * @param {string} panel
 * @param {boolean} isOpen
 * @returns {State}
 */
export function setOpen(state, panel, isOpen) {
  return Boolean(state.open[panel]) === isOpen ? state : { ...state, open: { ...state.open, [panel]: isOpen } };
}

/**
 * While a hint is on its way, another tap asks for no more.
 * @param {State} state
 * @returns {State}
 */
export function askForHint(state) {
  return isAwaited(state, "hints")
    ? state
    : { ...state, hintsAsked: state.hintsAsked + 1, notice: "", complaint: null };
}

/**
 * @param {State} state
 * @returns {State}
 */
export const listMore = (state) => ({ ...state, moreListed: state.moreListed + MORE_LISTED });

/**
 * @param {State} state
 * @returns {State}
 */
export const askWhyNot = (state) => ({ ...state, whyNotWord: (state.drafts.why ?? "").trim() });

/**
 * @param {State} state
 * @param {string} word Empty to put the groups away.
 * @returns {State}
 */
export const showGroups = (state, word) => ({ ...state, groupsWord: word });
