// Giving rows their colours.

import { _ } from "../sentences.js";
import { confirmed, isFinished, parsed, replaced, shownColours, withoutSettled, written } from "../state/rows.js";
import { rowsOnBoard, waitingAt } from "../state/state.js";
import { joinedStep, step } from "./steps.js";

/** @import { Repair } from "../state/replies.js" */
/** @import { Row } from "../state/rows.js" */
/** @import { State } from "../state/state.js" */

/** @type {Record<string, string>} */
const NEXT_COLOUR = { b: "y", y: "g", g: "b" };

/**
 * @param {State} state
 * @param {number} at The row.
 * @param {number} board
 * @param {number} place
 */
export function tapTile(state, at, board, place) {
  const marks = rowsOnBoard(state)[at].marks[board];
  const next = NEXT_COLOUR[shownColours(marks)[place]] ?? "y";
  const colours = replaced([...marks.colours], place, next).join("");
  return { ...setColours(state, at, board, colours), colourTarget: null, justColoured: false };
}

/**
 * @param {State} state
 * @param {number} at
 * @param {number} board
 * @param {string} colours
 */
export const setColours = (state, at, board, colours) =>
  withRow(state, at, coloured(rowsOnBoard(state)[at], board, colours));

/**
 * The waiting row is right as it stands, and its blank tiles are grey.
 * @param {State} state
 */
export function confirmColours(state) {
  const at = waitingAt(state) ?? 0;
  return { ...withRow(state, at, confirmed(rowsOnBoard(state), at)[at]), colourTarget: null };
}

/**
 * @param {State} state
 * @param {Repair} repair
 */
export function applyRepair(state, repair) {
  const { game } = state;
  const row = coloured(game.rows[repair.row - 1], repair.board - 1, repair.colours);
  const rows = withoutSettled(replaced(game.rows, repair.row - 1, row));
  return step(state, _("Undo the repair"), { game: { ...game, rows } });
}

/**
 * The next colours that are typed are for this row and board.
 * @param {State} state
 * @param {number} row
 * @param {number} board
 * @returns {State}
 */
export const aimAt = (state, row, board) => ({ ...state, colourTarget: { row, board } });

/**
 * @param {Row} row
 * @param {number} board
 * @param {string} colours
 */
function coloured(row, board, colours) {
  const marks = replaced(row.marks, board, { colours, waits: false });
  if (!row.doubt) return { ...row, marks };
  // The colours are now the player's, so only the word can still be in doubt.
  const words = new Set(parsed(row.doubt.choices, marks.length).map(({ word }) => word));
  const choices = [...words].flatMap((word) => written([{ word, marks }]));
  return { ...row, marks, doubt: { ...row.doubt, choices } };
}

/**
 * @param {State} state
 * @param {number} at
 * @param {Row} row
 * @returns {State}
 */
function withRow(state, at, row) {
  const { game } = state;
  // A new row and its colours are undone together, unless the game had ended with them.
  const newRow = _("Undo row {row}", { row: at + 1 });
  const label =
    state.steps.at(-1)?.label === newRow && !isFinished(game)
      ? newRow
      : _("Undo the colours of row {row}", { row: at + 1 });
  if (at >= game.rows.length) {
    return joinedStep(state, label, {
      game: { ...game, entering: replaced(game.entering, at - game.rows.length, row) },
    });
  }
  const rows = replaced(game.rows, at, row);
  return joinedStep(state, label, { game: { ...game, rows: at === rows.length - 1 ? rows : withoutSettled(rows) } });
}
