// A game's rows, and which of them count.

import { limitOf } from "./game.js";

/** @import { Game } from "./game.js" */

/**
 * A row on one board. `colours` has g, y or b for each tile, or ? for one that nobody has set.
 * While it `waits`, such a tile is blank. Once the player has touched the row or moved on, it is grey.
 * @typedef {{ colours: string, waits: boolean }} Marks
 */

/** @typedef {{ word: string, marks: Marks[] }} Row One `marks` for each board. */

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

/** @param {Row} row */
export const confirmed = (row) => ({ ...row, marks: row.marks.map((marks) => ({ ...marks, waits: false })) });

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
 * The rows that the advice is for: all but one that waits, and any that follow the win.
 * @param {Game} game
 */
export function countedRows(game) {
  const wins = Array.from({ length: game.boards }, (_, board) => solvedAt(game.rows, board));
  const played = game.rows.slice(0, Math.max(...wins) + 1);
  return played.filter((_, at) => waitingBoards(played, at).length === 0);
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
 * The reverse of `written`. Only the last row can wait.
 * @param {string[]} texts
 * @param {number} boards
 * @returns {Row[]}
 */
export function parsed(texts, boards) {
  return texts.map((text, at) => {
    const colon = text.includes(":") ? text.lastIndexOf(":") : text.length;
    const word = text.slice(0, colon);
    const given = text.slice(colon + 1).split(",");
    const length = given.find(Boolean)?.length ?? [...word].length;
    const marks = Array.from({ length: boards }, (_, board) => {
      const waits = at === texts.length - 1 && (given[board] ?? "").includes(UNSET);
      return { colours: given[board] || UNSET.repeat(length), waits };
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
