// The word field. All typing goes here: words, and also colours, such as bbybg.

import { _ } from "../sentences.js";
import { COMMAS } from "../state/commas.js";
import { lacksFirstLetter } from "../state/game.js";
import { tileOf } from "../state/language.js";
import { boardsInPlay, waitingBoards } from "../state/rows.js";
import {
  doubtAt,
  facesOf,
  lengthOf,
  lengthOfRow,
  rowsOnBoard,
  textInField,
  waitingAt,
  waitingRow,
} from "../state/state.js";
import { coloursIn, doubtAbout, notColoursMessage, splitEntry } from "../state/typed-colours.js";
import { confirmColours, setColours } from "./colouring.js";
import { setFirstLetter } from "./options.js";
import { addRow, complain } from "./words.js";

/** @import { State } from "../state/state.js" */

const LEADING_SEPARATORS = new RegExp(`^[\\s${COMMAS}]+`);

/**
 * A whole row of colours takes effect at once, alone or after a word as in "crane bbybg".
 * @param {State} state
 * @param {string} typed All that the field now holds.
 * @returns {State}
 */
export function setText(state, typed) {
  const text = typed.replace(LEADING_SEPARATORS, "");
  const asTyped = withText({ ...state, complaint: null, justColoured: state.justColoured && !text }, text);
  const { word, rest } = splitEntry(text);
  const colours = coloursIn(state, rest, lengthOfRow(state, word));
  if (!colours) return withDoubt(asTyped) ?? asTyped;

  if (!word) {
    const target = rowToColour(state);
    return target ? { ...withColours(withText(asTyped, ""), target, colours), editing: null } : asTyped;
  }
  const sent = submit(withText(asTyped, word));
  // An edited row takes its colours only once its new word has been checked.
  if (sent.editing) return { ...sent, editing: { ...sent.editing, colours }, justColoured: true };
  if (sent.complaint) return sent;
  const rows = rowsOnBoard(sent);
  const row = rows.length - 1;
  const board = waitingBoards(rows, row)[0] ?? 0;
  return withColours(sent, { row, board }, colours);
}

/**
 * Text that an input method is still composing. It takes effect when it is committed.
 * @param {State} state
 * @param {string} text All that the field now holds.
 */
export const composeText = (state, text) => withText({ ...state, complaint: null, justColoured: false }, text);

/**
 * A key of the keyboard on the screen.
 * @param {State} state
 * @param {string} tile
 */
export const pressKey = (state, tile) => setText(state, textInField(state) + tile);

/** @param {State} state */
export const erase = (state) => setText(state, [...textInField(state)].slice(0, -1).join(""));

/**
 * Typed colours apply at once, but people still press Enter. It is ignored, or it would turn the other boards grey.
 * @param {State} state
 * @returns {State}
 */
export const enter = (state) => (state.justColoured ? { ...state, justColoured: false } : submit(state));

/**
 * Add the word as a row, or give it to the row that is edited or in doubt. With no word, the waiting row is right as it stands.
 * A single letter is the first letter, if the game waits for that.
 * @param {State} state
 * @returns {State}
 */
export function submit(state) {
  const word = textInField(state).trim();
  const doubted = withDoubt(state);
  if (doubted) return doubted;
  if (state.editing) return { ...state, editing: word ? { ...state.editing, isSent: true } : null };
  if (/\s/.test(word)) return complain(state, notColoursMessage(splitEntry(word).rest, lengthOf(state)));
  if (word && doubtAt(state) !== -1)
    return { ...state, text: "", editing: { row: doubtAt(state), text: word, isSent: true } };
  if (lacksFirstLetter(state.game) && facesOf(state, word).length === 1) {
    return { ...setFirstLetter(state, tileOf(state, facesOf(state, word)[0])), text: "" };
  }
  if (word) return addRow(state, word);
  return waitingRow(state) ? confirmColours(state) : complain(state, _("Type a word first, or tap one of the best."));
}

/**
 * The state with a question to the player, if the field holds marks whose colours only they can tell.
 * @param {State} state
 */
function withDoubt(state) {
  const { word, rest } = splitEntry(textInField(state).trim());
  const doubt = doubtAbout(state, rest, lengthOfRow(state, word));
  return doubt ? complain(state, doubt) : null;
}

/**
 * @param {State} state
 * @param {string} text
 * @returns {State}
 */
function withText(state, text) {
  return state.editing ? { ...state, editing: { row: state.editing.row, text, isSent: false } } : { ...state, text };
}

/**
 * The next colours go to the next board in play, even if it is filled in: people copy every board from their game.
 * @param {State} state
 * @param {{ row: number, board: number }} target
 * @param {string} colours
 * @returns {State}
 */
function withColours(state, { row, board }, colours) {
  const nextBoard = boardsInPlay(rowsOnBoard(state), row).find((each) => each > board);
  const colourTarget = nextBoard === undefined ? null : { row, board: nextBoard };
  return { ...setColours(state, row, board, colours), colourTarget, justColoured: true };
}

/**
 * Where typed colours go, or null if they are to be taken as a word.
 * @param {State} state
 */
function rowToColour(state) {
  const { game, editing, colourTarget } = state;
  const rows = rowsOnBoard(state);
  if (colourTarget && colourTarget.row < rows.length) return colourTarget;
  if (editing) return { row: editing.row, board: boardsInPlay(rows, editing.row)[0] ?? 0 };
  const row = waitingAt(state) ?? rows.length - 1;
  const [board] = waitingBoards(rows, row);
  if (board !== undefined) return { row, board };
  // No bundled word is read as colours, but one of an own list may be.
  return row >= 0 && game.boards === 1 && !game.list ? { row, board: 0 } : null;
}
