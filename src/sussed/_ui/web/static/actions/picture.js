// Taking a game from a screenshot.

import { _ } from "../sentences.js";
import { UNPLAYED } from "../state/game.js";
import { withUsualRules } from "../state/language.js";
import { isFinished, parsed, replaced, written } from "../state/rows.js";
import { rowsOnBoard } from "../state/state.js";
import { reviewGame } from "./review.js";
import { replaceGame, step } from "./steps.js";

/** @import { Failure, Picture } from "../state/replies.js" */
/** @import { State } from "../state/state.js" */

/**
 * @param {State} state
 * @returns {State}
 */
export const startPicture = (state) => ({ ...state, isReadingPicture: true, complaint: null, notice: "" });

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
export function takePicture(state, { rows: texts, doubts, length, boards }) {
  const old = state.game;
  const isSameKind = length === old.length && boards === old.boards;
  const goesOn = written(rowsOnBoard(state)).every((row, at) => row === texts[at]) && isSameKind;
  const known = goesOn && { pattern: old.pattern, with: old.with, without: old.without, refused: old.refused };
  const kind = !isSameKind && { length, namesLength: true, boards, turns: null, date: "" };
  const sure = withUsualRules({
    ...state,
    game: { ...old, ...UNPLAYED, ...known, ...kind, rows: parsed(texts, boards) },
  });

  const rows = sure.game.rows.map((row, at) => ({ ...row, doubt: doubts.find((doubt) => doubt.row === at + 1) }));
  const game = { ...sure.game, rows, isCopy: isFinished(sure.game) }; // it may not be the player's own, or today's
  const notice = goesOn ? "" : _("This game is from the picture. Undo brings back the last one.");
  return shown(replaceGame({ ...state, isReadingPicture: false }, _("Undo the picture"), game, notice));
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
