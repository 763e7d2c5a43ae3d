// Looking at things. None of these changes the game.

import { REVIEW_FIELDS, reviewForm } from "../state/review.js";
import { NO_REVIEW } from "../state/state.js";
import { withoutDrafts } from "./drafts.js";

/** @import { State } from "../state/state.js" */

const MORE_LISTED = 500;

/**
 * @param {State} state
 * @param {string} view
 * @returns {State}
 */
export const showView = (state, view) => ({ ...state, view, groupsWord: "" });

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
 * @param {State} state
 * @returns {State}
 */
export const askForHint = (state) => ({ ...state, hints: Math.min(state.hints + 1, 3), notice: "", complaint: null });

/**
 * @param {State} state
 * @returns {State}
 */
export const listMore = (state) => ({ ...state, moreListed: state.moreListed + MORE_LISTED });

/**
 * @param {State} state
 * @returns {State}
 */
export const askWhyNot = (state) => ({ ...state, why: (state.drafts.why ?? "").trim() });

/**
 * @param {State} state
 * @param {string} word Empty to put the groups away.
 * @returns {State}
 */
export const showGroups = (state, word) => ({ ...state, groupsWord: word });

/**
 * Review the game on the board, whatever the form held.
 * @param {State} state
 * @param {number} board
 * @returns {State}
 */
export function reviewGame(state, board) {
  return { ...withoutDrafts(state, REVIEW_FIELDS), view: "review", review: { ...NO_REVIEW, board } };
}

/**
 * @param {State} state
 * @returns {State}
 */
export function sendReview(state) {
  const { guesses, answer, share } = reviewForm(state);
  const review = { ...state.review, guesses: guesses.trim(), answer: answer.trim(), share: share.trim() };
  return { ...withoutDrafts(state, REVIEW_FIELDS), review };
}

/**
 * @param {State} state
 * @param {string} copied
 * @returns {State}
 */
export const noteCopied = (state, copied) => ({ ...state, copied });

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
