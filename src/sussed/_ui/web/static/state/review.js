// Which game is reviewed: one that was typed into the form, or else the one on the board.

import { COMMAS } from "./commas.js";
import { firstLetterFields, knownLetterFields, nameFields, ruleFields, usedWordFields } from "./fields.js";
import { limitOf, UNPLAYED, varyingLengths } from "./game.js";
import { rowsOf } from "./journal.js";
import { withUsualRules } from "./language.js";
import { countedRows, isFinished, parsed, written } from "./rows.js";
import { doubtAt } from "./state.js";

/** @import { Game } from "./game.js" */
/** @import { Review } from "./replies.js" */
/** @import { State } from "./state.js" */

export const REVIEW_FIELDS = ["guesses", "answer", "share", "day"];
const COMMA = new RegExp(`[${COMMAS}]`);
const ONE_ROW = /^[^:]+:[gyb,]+$/i; // in which commas part the boards

/** @param {State} state */
export const guessesOfGame = ({ game }) => written(countedRows(game)).join(" ");

/**
 * Whether the form was sent with another game than the one on the board.
 * @param {State} state
 */
export const hasTypedGame = (state) => state.review.guesses !== "" && state.review.guesses !== guessesOfGame(state);

/**
 * Whether the form holds another game than the one that was last sent.
 * @param {State} state
 */
export function isTypingGame(state) {
  const { guesses } = state.drafts;
  return guesses !== undefined && guesses.trim() !== (state.review.guesses || guessesOfGame(state));
}

/**
 * What the form shows. An answer and a share go with their game, so new guesses have neither.
 * @param {State} state
 */
export function reviewForm(state) {
  const { drafts, review } = state;
  const sent = isTypingGame(state) ? { answer: "", share: "" } : review;
  return {
    guesses: drafts.guesses ?? (review.guesses || guessesOfGame(state)),
    answer: drafts.answer ?? sent.answer,
    share: drafts.share ?? sent.share,
  };
}

/**
 * The request for the review that is wanted now, or null.
 * @param {State} state
 */
export function reviewFields(state) {
  const { game, review } = state;
  if (state.view !== "review" || isTypingGame(state)) return null;
  const given = { answer: review.answer || null, share: review.share || null };
  if (hasTypedGame(state)) return { ...typedGameFields(state), ...given };
  const wouldSpoil = state.hide && !isFinished(game) && !review.guesses;
  const isInDoubt = doubtAt(state) !== -1;
  return wouldSpoil || isInDoubt || !guessesOfGame(state) ? null : { ...playedGameFields(state), ...given };
}

/** @param {State} state */
export function playedGameFields(state) {
  const { game } = state;
  const rules = { ...nameFields(game), ...ruleFields(game), boards: game.boards, turns: limitOf(game) };
  const known = { ...firstLetterFields(game), ...knownLetterFields(game), ...usedWordFields(state) };
  return { ...rules, ...known, rows: written(countedRows(game)) };
}

/** @param {State} state */
function typedGameFields(state) {
  const { guesses, answer } = state.review;
  const pieces = guesses.split(/\s+/).flatMap((piece) => (ONE_ROW.test(piece) ? piece : piece.split(COMMA)));
  const rows = pieces.filter(Boolean);
  const boards = Math.max(...[rows[0] ?? "", answer].map((text) => text.split(COMMA).filter(Boolean).length));
  const game = { ...state.game, ...UNPLAYED, boards };
  // It may be of another day. Its first word tells the length, so no words of this length go with it.
  const ofAnyLength = varyingLengths(game).length > 0 && { lang: null, length: null, refused: [], past: [] };
  return { ...nameFields(game), ...ruleFields(game), ...usedWordFields({ ...state, game }), ...ofAnyLength, rows };
}

/**
 * The game that this review is of.
 * @param {State} state
 * @param {Review} review
 * @returns {Game}
 */
export function reviewedGame(state, review) {
  const boards = review.rows[0].colours.split(",").length;
  const typed = hasTypedGame(state) && { ...UNPLAYED, boards, rows: parsed(rowsOf(review), boards) };
  return withUsualRules({ ...state, game: { ...state.game, ...typed, mode: review.mode } }).game;
}
