// Choosing the game that Review grades.

import { REVIEW_FIELDS, reviewForm } from "../state/review.js";
import { NO_REVIEW } from "../state/state.js";
import { withoutDrafts } from "./drafts.js";

/** @import { State } from "../state/state.js" */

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
