// Changing the game in steps that can be undone.

import { _ } from "../sentences.js";
import { queryOfGame, queryOfOptions, readAddress } from "../state/address.js";
import { hasKnownLetters, listKey, newId, UNPLAYED } from "../state/game.js";
import { withUsualRules } from "../state/language.js";
import { namedGames } from "../state/questions.js";
import { hasTypedGame } from "../state/review.js";
import { countedRows, withoutRow, written } from "../state/rows.js";
import { NO_REVIEW, rowsOnBoard } from "../state/state.js";
import { withJournalUpdated } from "./journal.js";

/** @import { Game } from "../state/game.js" */
/** @import { State, Undoable } from "../state/state.js" */

const MOST_STEPS = 200;

/**
 * Make a change that Undo takes back.
 * @param {State} state
 * @param {string} label
 * @param {Partial<Undoable>} change
 * @returns {State}
 */
export function step(state, label, change) {
  const steps = [...state.steps, { label, before: partsOf(state, change) }];
  return { ...withPlayersChange(state, change), steps: steps.slice(-MOST_STEPS) };
}

/**
 * Only what a step changes is put back, since another tab may change the rest meanwhile.
 * @param {State} state
 * @param {Partial<Undoable>} change
 * @returns {Partial<Undoable>}
 */
const partsOf = (state, change) =>
  Object.fromEntries(Object.keys(change).map((part) => [part, Reflect.get(state, part)]));

/**
 * As `step`, but it joins the last step if that has the same label.
 * @param {State} state
 * @param {string} label
 * @param {Partial<Undoable>} change
 * @returns {State}
 */
export function joinedStep(state, label, change) {
  if (state.steps.at(-1)?.label !== label) return step(state, label, change);
  return withPlayersChange(state, change);
}

/**
 * With no step to take back, as in a game from a link, it takes back the last row.
 * @param {State} state
 * @returns {State}
 */
export function undo(state) {
  const before = state.steps.at(-1)?.before ?? { game: withoutRow(state.game, rowsOnBoard(state).length - 1) };
  return { ...withPlayersChange(state, before), editing: null, steps: state.steps.slice(0, -1) };
}

/**
 * The label that says what Undo would take back, or null if there is nothing.
 * @param {State} state
 */
export function nextUndo(state) {
  const rows = rowsOnBoard(state).length;
  const lastStep = state.steps.at(-1);
  if (lastStep) return lastStep.label ?? _("Undo");
  return rows ? _("Undo row {row}", { row: rows }) : null;
}

/**
 * Start afresh, perhaps with other words or boards.
 * @param {State} state
 * @param {string} label
 * @param {Partial<Game>} options
 * @param {Partial<Undoable>} more What else changes with it.
 */
export function restart(state, label, options, more = {}) {
  const notice = _("This is a new game. Undo brings back the game you had.");
  return replaceGame(state, label, { ...state.game, ...UNPLAYED, ...options }, notice, more);
}

/**
 * Put another game on the board.
 * @param {State} state
 * @param {string} label
 * @param {Game} game
 * @param {string} notice For the player, if something that they entered is put aside.
 * @param {Partial<Undoable>} more What else changes with it.
 * @returns {State}
 */
export function replaceGame(state, label, game, notice, more = {}) {
  const afterLink = state.hide && !state.hidesAlways && { hide: false };
  const next = step(state, label, { game: { ...game, id: newId() }, ...afterLink, ...more });
  const hasLoss = rowsOnBoard(state).length > 0 || hasKnownLetters(state.game) || next.text !== state.text;
  return { ...next, notice: hasLoss ? notice : "" };
}

/**
 * What a bare address starts with.
 * @param {State} state
 */
export const rememberedGame = (state) => readAddress(state.options ?? "", namedGames(state)).game;

/**
 * After a step in which the player chose these options: later visits start with them too, unless it is undone.
 * Nothing else changes the remembered options, so those of a link or a picture are for that game only.
 * @param {State} state
 * @param {(keyof Game)[]} names
 * @returns {State}
 */
export function remembered(state, names) {
  const chosen = Object.fromEntries(names.map((name) => [name, state.game[name]]));
  const options = queryOfOptions({ ...rememberedGame(state), ...chosen });
  return inLastStep(state, { options });
}

/**
 * A further change, which Undo takes back with the last step.
 * @param {State} state
 * @param {Partial<Undoable>} change
 * @param {string} [label] For that step, if its own no longer fits.
 * @returns {State}
 */
export function inLastStep(state, change, label) {
  const [last] = state.steps.slice(-1);
  const larger = { label: label ?? last.label, before: { ...partsOf(state, change), ...last.before } };
  return { ...state, ...change, steps: [...state.steps.slice(0, -1), larger] };
}

/**
 * A chosen day was for the last game, and so was text that it would not take.
 * @param {State} state
 * @returns {State}
 */
export function newGame(state) {
  const date = state.game.date ? "today" : "";
  return { ...restart(state, _("Undo the new game"), { date }), text: state.complaint ? "" : state.text };
}

/**
 * A change by the player. Only that can finish a game, or take back its end.
 * @param {State} state
 * @param {Partial<Undoable>} change
 * @returns {State}
 */
export function withPlayersChange(state, change) {
  const next = withChange(state, change);
  const isPlayed = next.game.id === state.game.id && queryOfGame(next.game) !== queryOfGame(state.game);
  return isPlayed ? withJournalUpdated(next) : next;
}

/**
 * The state after a change, without whatever the change has outdated.
 * @param {State} state
 * @param {Partial<Undoable>} change
 * @returns {State}
 */
export function withChange(state, change) {
  let next = withUsualRules({ ...state, ...change, complaint: null, notice: "" });
  const [old, game] = [state.game, next.game];
  const hasOtherList = listKey(old) !== listKey(game);
  const hasOtherRules = old.boards !== game.boards || old.firstLetter !== game.firstLetter;
  const isOtherGame = hasOtherList || hasOtherRules || old.id !== game.id;
  const hasOtherRows = countedText(old) !== countedText(game);
  const hasLostRow = rowsOnBoard(next).length < rowsOnBoard(state).length;
  // The review follows the board again, unless that is empty and the form holds a game of its own.
  const keepsReview = game.rows.length === 0 && hasTypedGame(state);

  if (hasOtherList) next = withoutOldList(next);
  if (isOtherGame) next = withoutOldGame(next);
  if (isOtherGame || hasLostRow) next = { ...next, editing: null, colourTarget: null };
  if (isOtherGame || hasOtherRows) next = { ...next, hintsAsked: 0, moreListed: 0, whyNotWord: "", groupsWord: "" };
  if (hasOtherRows && !keepsReview) next = { ...next, review: NO_REVIEW };
  return next;
}

/**
 * Another language has another keyboard and tree, and may split the same text into other tiles.
 * @param {State} state
 * @returns {State}
 */
function withoutOldList(state) {
  const replies = { ...state.replies, layout: undefined };
  return { ...state, replies, faces: new Map(), explore: { ...state.explore, path: [] } };
}

/**
 * Old advice may stay on show while new advice is on its way, but never advice for another game.
 * @param {State} state
 * @returns {State}
 */
function withoutOldGame(state) {
  const { catalogue, layout, tree, comparison } = state.replies;
  const replies = { catalogue, layout, tree, comparison };
  return { ...state, replies };
}

/** @param {Game} game */
const countedText = (game) => written(countedRows(game)).join(" ");
