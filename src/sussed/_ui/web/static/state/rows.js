// A game's rows, and which of them count.

import { limitOf } from "./game.js";

/** @import { Game } from "./game.js" */

/**
 * A row on one board. `colours` has g, y or b for each tile, or ? for one that nobody has set.
 * While it `waits`, such a tile is blank. Once the player has touched the row or moved on, it is grey.
 * @typedef {{ colours: string, waits: boolean }} Marks
 */

/** @typedef {{ reason?: string, choices: string[] }} Doubt What a picture's row may be, each as GUESS:COLOURS. */

/** @typedef {{ word: string, marks: Marks[], doubt?: Doubt }} Row One `marks` for each board. */

export const UNSET = "?";

/**
 * @param {string} word
 * @param {number} boards
 * @param {number} length
 * @returns {Row}
 */
export const blankRow = (word, boards, length) => ({
  word,
  marks: Array.from({ length: boards }, () => ({ colours: UNSET.repeat(length), waits: true })),
});

/** @param {Marks} marks */
export const shownColours = ({ colours, waits }) => (waits ? colours : colours.replaceAll(UNSET, "b"));

/**
 * The rows, with the blank tiles of one taken for grey. On a solved board it still waits, in case the win was a slip.
 * @param {Row[]} rows
 * @param {number} at
 */
export function confirmed(rows, at) {
  const waiting = waitingBoards(rows, at);
  if (waiting.length === 0) return rows;
  const marks = rows[at].marks.map((each, board) => (waiting.includes(board) ? { ...each, waits: false } : each));
  return replaced(rows, at, { ...rows[at], marks });
}

/**
 * Whether the row has no colours from the player, on any board.
 * @param {Row[]} rows
 * @param {number} at
 */
export function isUntouched(rows, at) {
  const boards = boardsInPlay(rows, at);
  return boards.length > 0 && boards.every((board) => rows[at].marks[board].waits);
}

/**
 * The index of the row that solves a board, or Infinity.
 * @param {Row[]} rows
 * @param {number} board
 */
export function solvedAt(rows, board) {
  const at = rows.findIndex((row) => /^g+$/.test(row.marks[board].colours));
  return at === -1 ? Infinity : at;
}

/**
 * The rows that the advice is for: those up to the win, or before one that waits or is in doubt.
 * @param {Game} game
 */
export function countedRows(game) {
  const wins = Array.from({ length: game.boards }, (_, board) => solvedAt(game.rows, board));
  const played = game.rows.slice(0, Math.max(...wins) + 1);
  const unsure = played.findIndex((row, at) => row.doubt || waitingBoards(played, at).length > 0);
  return unsure === -1 ? played : played.slice(0, unsure);
}

/**
 * The boards on which a row waits for its colours.
 * @param {Row[]} rows
 * @param {number} at
 */
export const waitingBoards = (rows, at) => boardsInPlay(rows, at).filter((board) => rows[at].marks[board].waits);

/**
 * The boards that no earlier row has solved.
 * @param {Row[]} rows
 * @param {number} at
 */
export function boardsInPlay(rows, at) {
  const boards = [...(rows[at]?.marks.keys() ?? [])];
  return boards.filter((board) => solvedAt(rows, board) >= at);
}

/**
 * Blank the tiles that were filled in for a waiting row, once what they followed from has changed.
 * @param {Row[]} rows
 */
export function withoutSettled(rows) {
  /** @param {Marks} marks */
  const blanked = (marks) => (marks.waits ? { ...marks, colours: UNSET.repeat(marks.colours.length) } : marks);
  return rows.map((row) => ({ ...row, marks: row.marks.map(blanked) }));
}

/**
 * @param {Game} game
 * @param {number} at Among its rows and then those that are entering.
 * @returns {Game}
 */
export function withoutRow(game, at) {
  const { rows, entering } = game;
  if (at >= rows.length) return { ...game, entering: entering.filter((_row, index) => index !== at - rows.length) };
  return { ...game, rows: withoutSettled(rows.filter((_row, index) => index !== at)) };
}

/**
 * As it will be if the solver takes every word that is entering.
 * @param {Game} game
 * @returns {Game}
 */
export function asEntered(game) {
  let rows = game.rows;
  for (const row of game.entering) rows = [...confirmed(rows, rows.length - 1), row];
  return { ...game, rows, entering: [] };
}

/**
 * As it will be if each row of a picture was read right.
 * @param {Game} game
 * @returns {Game}
 */
export const withoutDoubts = (game) => ({ ...game, rows: game.rows.map(({ word, marks }) => ({ word, marks })) });

/** @param {Game} game */
export function isWon(game) {
  const rows = countedRows(game);
  return rows.length > 0 && rows[0].marks.every((_, board) => solvedAt(rows, board) < Infinity);
}

/**
 * Whether the game is won, or its turns have run out.
 * @param {Game} game
 */
export const isFinished = (game) => isWon(game) || (limitOf(game) > 0 && countedRows(game).length >= limitOf(game));

/**
 * Rows as GUESS:COLOURS, with commas between the boards. A solved board has no colours.
 * @param {Row[]} rows
 */
export function written(rows) {
  const wins = (rows[0]?.marks ?? []).map((_, board) => solvedAt(rows, board));
  const lastWin = Math.max(...wins);
  return rows.map((row, at) => {
    const followsTheGame = at > lastWin; // its colours are kept, in case the win was a slip
    const colours = row.marks.map((marks, board) => (at <= wins[board] || followsTheGame ? shownColours(marks) : ""));
    return `${row.word}:${colours.join(",")}`;
  });
}

/**
 * The reverse of `written`.
 * @param {string[]} texts
 * @param {number} boards
 * @returns {Row[]}
 */
export function parsed(texts, boards) {
  return texts.map((text) => {
    const colon = text.includes(":") ? text.lastIndexOf(":") : text.length;
    const word = text.slice(0, colon);
    const given = text.slice(colon + 1).split(",");
    const length = given.find(Boolean)?.length ?? [...word].length;
    const marks = Array.from({ length: boards }, (_, board) => {
      const colours = given[board] || UNSET.repeat(length);
      return { colours, waits: colours.includes(UNSET) };
    });
    return { word, marks };
  });
}

/**
 * A copy of a list, with one item replaced.
 * @template Item
 * @param {Item[]} list
 * @param {number} at
 * @param {Item} item
 */
export const replaced = (list, at, item) => list.map((each, index) => (index === at ? item : each));
