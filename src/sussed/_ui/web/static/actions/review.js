// Choosing the game that Review grades.

import { entriesLike } from "../state/journal.js";
import { REVIEW_FIELDS, reviewedGame, reviewForm } from "../state/review.js";
import { NO_REVIEW } from "../state/state.js";
import { withoutDrafts } from "./drafts.js";
import { withAnswer } from "./journal.js";
import { setOpen } from "./looking.js";

/** @import { Review } from "../state/replies.js" */
/** @import { State } from "../state/state.js" */

/**
 * Review the game on the board, whatever the form held.
 * @param {State} state
 * @returns {State}
 */
export function reviewGame(state) {
  return { ...setOpen(withoutDrafts(state, REVIEW_FIELDS), "played", false), view: "review", review: NO_REVIEW };
}

/**
 * @param {State} state
 * @returns {State}
 */
export function sendReview(state) {
  const { guesses, answer, share } = reviewForm(state);
  const review = { guesses: guesses.trim(), answer: answer.trim(), share: share.trim() };
  const replies = { ...state.replies, review: undefined }; // so that even the same game gets its reply
  return { ...withoutDrafts(state, REVIEW_FIELDS), review, replies, isReviewSent: true, notice: "" };
}

/**
 * If the player sent the form, it folds away, and the journal takes the answer of a game that it has.
 * @param {State} state
 * @param {Review} review
 * @returns {State}
 */
export function takeReview(state, review) {
  if (!state.isReviewSent) return state;
  const folded = { ...setOpen(state, "played", false), isReviewSent: false };
  const entry = entriesLike(state, reviewedGame(state, review)).at(-1);
  return entry ? withAnswer(folded, entry, review.answer) : folded;
}

/**
 * @param {State} state
 * @param {string} copied
 * @returns {State}
 */
export const noteCopied = (state, copied) => ({ ...state, copied });
