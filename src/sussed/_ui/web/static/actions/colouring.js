// Giving rows their colours.

import { _ } from "../sentences.js";
import { confirmed, replaced, shownColours, withoutSettled } from "../state/rows.js";
import { rowsOnBoard } from "../state/state.js";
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
 * The last row is right as it stands, and its blank tiles are grey.
 * @param {State} state
 */
export function confirmColours(state) {
  const rows = rowsOnBoard(state);
  return { ...withRow(state, rows.length - 1, confirmed(rows[rows.length - 1])), colourTarget: null };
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
const coloured = (row, board, colours) => ({ ...row, marks: replaced(row.marks, board, { colours, waits: false }) });

/**
 * @param {State} state
 * @param {number} at
 * @param {Row} row
 * @returns {State}
 */
function withRow(state, at, row) {
  const { game, entering } = state;
  if (at >= game.rows.length) return { ...state, entering: replaced(entering, at - game.rows.length, row) };
  const rows = replaced(game.rows, at, row);
  const isLast = at === rows.length - 1;
  // A new row and its colours are undone together.
  const newRow = _("Undo row {row}", { row: at + 1 });
  const label = state.steps.at(-1)?.label === newRow ? newRow : _("Undo the colours of row {row}", { row: at + 1 });
  return joinedStep(state, label, { game: { ...game, rows: isLast ? rows : withoutSettled(rows) } });
}
