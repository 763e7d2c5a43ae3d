// Adding, changing and removing the words of rows.
//
// A new row is on the board at once, so that no key or tap is lost to a slow reply. It joins the game when the solver
// has checked its word.

import { _ } from "../sentences.js";
import { listKey, MOST_ROWS } from "../state/game.js";
import { keyOf, QUESTIONS, rowsBeforeNew, waitsWithBadWord } from "../state/questions.js";
import {
  blankRow,
  boardsInPlay,
  isUntouched,
  isWon,
  replaced,
  UNSET,
  waitingBoards,
  withoutRow,
  withoutSettled,
} from "../state/rows.js";
import { lengthOf, lengthOfRow, refusedIn, rowsOnBoard, waitingAt } from "../state/state.js";
import { isNearlyColours, notColoursMessage } from "../state/typed-colours.js";
import { step, withPlayersChange } from "./steps.js";

/** @import { Question } from "../state/questions.js" */
/** @import { Failure, Typed } from "../state/replies.js" */
/** @import { Marks } from "../state/rows.js" */
/** @import { Game } from "../state/game.js" */
/** @import { Edit, State } from "../state/state.js" */

const MOST_REFUSED = 200; // that a request may have

/**
 * @param {State} state
 * @param {string} word
 * @returns {State}
 */
export function addRow(state, word) {
  if (isWon(state.game)) return complain(state, _("This game is won. Tap New game to start another."));
  if (rowsOnBoard(state).length >= MOST_ROWS)
    return complain(state, _("A game may have {most} rows at most.", { most: MOST_ROWS }));
  const { game } = state;
  const row = rowsOnBoard(state).length;
  const entering = [...game.entering, blankRow(word, game.boards, lengthOfRow(state, word))];
  const next = step(state, _("Undo row {row}", { row: row + 1 }), { game: { ...game, entering } });
  const [board] = boardsInPlay(rowsOnBoard(next), row);
  const colourTarget = game.boards > 1 && board !== undefined ? { row, board } : null;
  return { ...next, text: "", justColoured: false, editing: null, colourTarget, unlisted: "", groupsWord: "" };
}

/**
 * Play a word that the page offers. It is advice for the last row, if that waits, so it takes that row's place.
 * @param {State} state
 * @param {string} word
 * @returns {State}
 */
export function playWord(state, word) {
  const rows = rowsOnBoard(state);
  const last = rows.length - 1;
  if (waitingAt(state) !== last) return addRow(state, word);
  if (rows[last].word === word) return { ...state, groupsWord: "" };
  const added = addRow({ ...state, game: withoutRow(state.game, last) }, word);
  const { steps } = step(state, _("Undo row {row}", { row: last + 1 }), { game: added.game });
  return { ...added, steps, notice: tookThePlace(word, rows[last].word) };
}

/**
 * @param {string} word
 * @param {string} old
 */
const tookThePlace = (word, old) => _("{word} took the place of {old}.", { word, old });

/**
 * The solver's verdict on the first row that is entering.
 * @param {State} state
 * @param {Typed} typed
 * @returns {State}
 */
export function takeCheckedRow(state, typed) {
  const { game } = state;
  const [row, ...entering] = game.entering;
  const at = game.rows.length;
  const canGoBack = entering.length === 0 && isUntouched(rowsOnBoard(state), at) && !state.text;
  const complaint = canGoBack ? objectionTo(state, row.word, typed) : null;
  if (complaint) return { ...withoutLastRow(state), text: row.word, complaint };
  if (typed.word === null) {
    // The player has gone on since, so the row stays until they mend it.
    const failure = { ...rejection(typed), facts: { row: at + 1 } };
    const key = keyOf(/** @type {Question} */ (QUESTIONS.newRowCheck(state)));
    return { ...state, replies: { ...state.replies, newRowCheck: { key, failure } } };
  }

  const earlier = rowsBeforeNew(state);
  const inPlay = boardsInPlay([...earlier, row], earlier.length);
  const marks = row.marks.map((each, board) =>
    inPlay.includes(board) ? withSettled(each, typed.settled[board]) : each,
  );
  const next = withPlayersChange(state, {
    game: { ...game, rows: [...earlier, { word: typed.word, marks }], entering },
  });
  const notice = waitsWithBadWord(state) ? tookThePlace(typed.word, game.rows[at - 1].word) : state.notice;
  return { ...next, notice, complaint: state.complaint, unlisted: typed.known ? state.unlisted : typed.word };
}

/**
 * Why a word should go back to the field. An unlisted one may well be mistyped, so it turns no waiting row grey.
 * @param {State} state
 * @param {string} word
 * @param {Typed} typed
 * @returns {Failure | null}
 */
function objectionTo(state, word, typed) {
  const { rows } = state.game;
  const mayBeColours = waitingBoards(rows, rows.length - 1).length > 0 && !typed.known;
  if (mayBeColours && isNearlyColours(state, word, lengthOf(state)))
    return badWord(notColoursMessage(word, lengthOf(state)));
  if (typed.word === null) return rejection(typed);
  if (!mayBeColours || waitsWithBadWord(state)) return null;
  return badWord(
    _("{word} is not in our list. To play it, first give row {row} its colours.", { word, row: rows.length }),
  );
}

/**
 * As if it had never been entered.
 * @param {State} state
 * @returns {State}
 */
function withoutLastRow(state) {
  const count = rowsOnBoard(state).length;
  const isLastStep = state.steps.at(-1)?.label === _("Undo row {row}", { row: count });
  const steps = isLastStep ? state.steps.slice(0, -1) : state.steps;
  return { ...state, game: withoutRow(state.game, count - 1), steps, colourTarget: null };
}

/**
 * Fill in what earlier rows settle, except where the player was quicker.
 * @param {Marks} marks
 * @param {string} settled
 * @returns {Marks}
 */
function withSettled(marks, settled) {
  const isSet = (/** @type {number} */ place) => (marks.colours[place] ?? UNSET) !== UNSET;
  const colours = [...settled].map((sure, place) => (isSet(place) ? marks.colours[place] : sure)).join("");
  return { colours, waits: marks.waits && colours.includes(UNSET) };
}

/**
 * @param {State} state
 * @param {number} row
 * @returns {State}
 */
export const startEdit = (state, row) => ({
  ...state,
  editing: { row, text: "", isSent: false },
  colourTarget: null,
  complaint: null,
});

/**
 * @param {State} state
 * @returns {State}
 */
export const cancelEdit = (state) => ({ ...state, editing: null, complaint: null });

/**
 * The solver's verdict on a row's new word. The row keeps its colours, unless others were typed with the word, or an
 * adversary gives them.
 * @param {State} state
 * @param {Typed} typed
 * @returns {State}
 */
export function takeCheckedEdit(state, typed) {
  const { game, editing } = state;
  if (!editing) return state;
  if (typed.word === null) return { ...state, complaint: rejection(typed), editing: { ...editing, isSent: false } };
  const label = _("Undo the new word in row {row}", { row: editing.row + 1 });
  if (editing.row >= game.rows.length)
    return { ...step(state, label, { game: withEntering(game, editing, typed.word) }), editing: null };
  const { marks } = game.rows[editing.row];
  const board = boardsInPlay(game.rows, editing.row)[0] ?? 0;
  const colours = editing.colours ?? (game.named.adversary && typed.settled[board]);
  const newMarks = colours ? replaced(marks, board, { colours, waits: false }) : marks;
  const rows = withoutSettled(replaced(game.rows, editing.row, { word: typed.word, marks: newMarks }));
  const next = step(state, label, { game: { ...game, rows } });
  return withNewReplies({ ...next, editing: null, unlisted: typed.known ? "" : typed.word }, editing.row + 1);
}

/**
 * A new word for a row that is still entering.
 * @param {Game} game
 * @param {Edit} edit
 * @param {string} word
 * @returns {Game}
 */
function withEntering(game, { row, colours }, word) {
  const at = row - game.rows.length;
  const { marks } = game.entering[at];
  const newMarks = colours ? replaced(marks, 0, { colours, waits: false }) : marks;
  return { ...game, entering: replaced(game.entering, at, { word, marks: newMarks }) };
}

/**
 * An adversary's colours follow from the earlier words. So from `firstStale` on, its rows enter again for new ones.
 * @param {State} state
 * @param {number} firstStale
 * @returns {State}
 */
function withNewReplies(state, firstStale) {
  const { game } = state;
  if (!game.named.adversary) return state;
  const again = game.rows.slice(firstStale).map(({ word }) => blankRow(word, game.boards, lengthOf(state)));
  return { ...state, game: { ...game, rows: game.rows.slice(0, firstStale), entering: [...again, ...game.entering] } };
}

/**
 * @param {State} state
 * @param {number} at
 * @returns {State}
 */
export function removeRow(state, at) {
  const { word } = rowsOnBoard(state)[at];
  return withNewReplies(step(state, _("Undo removing {word}", { word }), { game: withoutRow(state.game, at) }), at);
}

/**
 * The real game would not take this word. So it is not offered again, and it leaves the board if it is there.
 * @param {State} state
 * @param {string} word
 * @returns {State}
 */
export function refuse(state, word) {
  if (new Set([...refusedIn(state), word]).size > MOST_REFUSED)
    return complain(state, _("{most} words at most can be marked as refused.", { most: MOST_REFUSED }));
  const key = listKey(state.game);
  const refused = { ...state.refused, [key]: [...new Set([...(state.refused[key] ?? []), word])] };
  const at = rowsOnBoard(state).findIndex((row) => row.word === word);
  const game = at === -1 ? state.game : withoutRow(state.game, at);
  const notice = _("That word is marked as refused, and is left out of later games too.");
  const next = { ...step(state, _("Undo refusing {word}", { word }), { game, refused }), groupsWord: "", notice };
  return at === -1 ? next : withNewReplies(next, at);
}

/**
 * @param {State} state
 * @param {string[]} words That were marked as refused, by the player or by a link.
 */
export function restore(state, words) {
  const { game, refused } = state;
  const without = (/** @type {string[]} */ list) => list.filter((word) => !words.includes(word));
  const stored = refused[listKey(game)];
  return step(state, _("Undo restoring words"), {
    game: { ...game, refused: without(game.refused) },
    refused: stored ? { ...refused, [listKey(game)]: without(stored) } : refused,
  });
}

/**
 * @param {State} state
 * @param {string} message
 * @returns {State}
 */
export const complain = (state, message) => ({ ...state, complaint: badWord(message) });

/**
 * @param {string} message
 * @returns {Failure}
 */
const badWord = (message) => ({ message, code: "bad_word", facts: {} });

/**
 * @param {Typed} typed
 * @returns {Failure}
 */
const rejection = ({ problem, lang }) => ({ ...badWord(problem ?? ""), facts: lang ? { lang } : {} });
