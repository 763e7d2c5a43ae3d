// Taking a game from a screenshot.

import { _ } from "../sentences.js";
import { UNPLAYED } from "../state/game.js";
import { withUsualRules } from "../state/language.js";
import { isFinished, parsed, replaced, withoutDoubts, written } from "../state/rows.js";
import { lengthOf, rowsOnBoard } from "../state/state.js";
import { reviewGame } from "./review.js";
import { replaceGame, step } from "./steps.js";

/** @import { Game } from "../state/game.js" */
/** @import { Failure, Picture } from "../state/replies.js" */
/** @import { State } from "../state/state.js" */

/**
 * Only Solve and Review tell how the reading goes.
 * @param {State} state
 * @returns {State}
 */
export const startPicture = (state) => ({
  ...state,
  view: state.view === "review" ? "review" : "solve",
  isReadingPicture: true,
  complaint: null,
  notice: "",
});

/**
 * @param {State} state
 * @param {Failure} complaint
 * @returns {State}
 */
export const refusePicture = (state, complaint) => ({ ...state, isReadingPicture: false, complaint });

/**
 * Its length and boards are for this game only. Whatever was on the board is put aside, and Undo brings it back.
 * @param {State} state
 * @param {Picture} picture
 */
export function takePicture(state, picture) {
  const goesOn = goesOnFromBoard(state, picture);
  const game = gameInPicture(state, goesOn ? state.game : newGameFor(state, picture), picture);
  const notice = goesOn ? "" : _("This game is from the picture. Undo brings back the game you had.");
  return shown(replaceGame({ ...state, isReadingPicture: false }, _("Undo the picture"), game, notice));
}

/**
 * @param {State} state
 * @param {Picture} picture
 */
const hasSameShape = (state, { length, boards }) => length === lengthOf(state) && boards === state.game.boards;

/**
 * Whether the board holds the start of the picture's game, or as yet only what is known of it.
 * @param {State} state
 * @param {Picture} picture
 */
function goesOnFromBoard(state, picture) {
  const isStart = written(rowsOnBoard(state)).every((row, at) => row === picture.rows[at]);
  return isStart && hasSameShape(state, picture);
}

/**
 * A chosen day was for the last game. One of another shape is not the daily puzzle at all.
 * @param {State} state
 * @param {Picture} picture
 * @returns {Game}
 */
function newGameFor(state, picture) {
  const game = { ...state.game, ...UNPLAYED, date: state.game.date && "today" };
  if (hasSameShape(state, picture)) return game;
  return { ...game, length: picture.length, namesLength: true, boards: picture.boards, turns: null, date: "" };
}

/**
 * A finished one may not be the player's own, or today's, so it is kept only on request.
 * @param {State} state
 * @param {Game} start
 * @param {Picture} picture
 * @returns {Game}
 */
function gameInPicture(state, start, { rows: texts, doubts, boards }) {
  const rows = parsed(texts, boards).map((row, at) => ({ ...row, doubt: doubts.find((each) => each.row === at + 1) }));
  const firstLetter = start.named.first_letter ? "" : start.firstLetter; // there, the first row tells it
  const { game } = withUsualRules({ ...state, game: { ...start, firstLetter, rows, entering: [] } });
  return { ...game, isKeptOnRequest: isFinished(withoutDoubts(game)) };
}

/**
 * @param {State} state
 * @param {number} at
 * @param {string} choice The row as the player's game shows it.
 */
export function settleDoubt(state, at, choice) {
  const { game } = state;
  const rows = replaced(game.rows, at, parsed([choice], game.boards)[0]);
  const next = step(state, _("Undo the choice for row {row}", { row: at + 1 }), { game: { ...game, rows } });
  return shown({ ...next, notice: state.notice });
}

/**
 * A finished game goes to its review, and any other to its advice.
 * @param {State} state
 * @returns {State}
 */
const shown = (state) => (isFinished(state.game) ? reviewGame(state) : { ...state, view: "solve" });
