// Changing the game in steps that can be undone.

import { listKey, newId, UNPLAYED } from "../state/game.js";
import { withGame } from "../state/history.js";
import { hasTypedGame } from "../state/review.js";
import { countedRows, written } from "../state/rows.js";
import { NO_REVIEW, rowsOnBoard } from "../state/state.js";

/** @import { Game } from "../state/game.js" */
/** @import { State, Undoable } from "../state/state.js" */

const MOST_STEPS = 200;

/**
 * Make a change that Undo takes back. Its name completes the words "Undo …".
 * @param {State} state
 * @param {string} name
 * @param {Partial<Undoable>} change
 * @returns {State}
 */
export function step(state, name, change) {
  // Only what the step changes is put back, since another tab may change the rest meanwhile.
  const before = Object.fromEntries(Object.keys(change).map((part) => [part, Reflect.get(state, part)]));
  const steps = [...state.steps, { name, before }];
  return { ...recorded(withChange(state, change), state.game), steps: steps.slice(-MOST_STEPS) };
}

/**
 * As `step`, but it joins the last step if that has the same name. So a word and its colours are undone together.
 * @param {State} state
 * @param {string} name
 * @param {Partial<Undoable>} change
 * @returns {State}
 */
export function joinedStep(state, name, change) {
  if (state.steps.at(-1)?.name !== name) return step(state, name, change);
  return recorded(withChange(state, change), state.game);
}

/**
 * With no step to take back, as in a game from a link, it takes back the last row.
 * @param {State} state
 * @returns {State}
 */
export function undo(state) {
  const { game, entering } = state;
  if (entering.length) return { ...state, entering: entering.slice(0, -1) };
  const before = state.steps.at(-1)?.before ?? { game: { ...game, rows: game.rows.slice(0, -1) } };
  return { ...recorded(withChange(state, before), game), editing: null, steps: state.steps.slice(0, -1) };
}

/**
 * What Undo would take back, or null.
 * @param {State} state
 */
export function nextUndo(state) {
  const rows = rowsOnBoard(state).length;
  const lastRow = rows ? `row ${rows}` : null;
  return state.entering.length ? lastRow : (state.steps.at(-1)?.name ?? lastRow);
}

/**
 * Start afresh, perhaps with other words or boards. If that puts rows aside, the player is told.
 * @param {State} state
 * @param {string} name
 * @param {Partial<Game>} options
 * @returns {State}
 */
export function restart(state, name, options) {
  const game = { ...state.game, ...UNPLAYED, ...options, id: newId() };
  const notice = state.game.rows.length ? "This is a new game. Undo brings back the last one." : "";
  return { ...step(state, name, { game }), notice };
}

/**
 * The state after a change, without whatever the change has outdated.
 * @param {State} state
 * @param {Partial<Undoable>} change
 * @returns {State}
 */
export function withChange(state, change) {
  const next = { ...state, ...change, complaint: null, notice: "" };
  const [old, game] = [state.game, next.game];
  const hasOtherList = listKey(old) !== listKey(game);
  const isOtherGame = hasOtherList || old.boards !== game.boards || old.id !== game.id;
  const hasOtherRows = countedText(old) !== countedText(game);

  if (hasOtherList) {
    // Another language may split the same text into other tiles.
    Object.assign(next, { faces: new Map(), explore: { ...next.explore, path: [] } });
  }
  if (isOtherGame) {
    // Old advice may stay on show while new advice is on its way, but never advice for another game.
    const { catalogue, layout, tree, comparison } = next.replies;
    const replies = { catalogue, tree, comparison, layout: hasOtherList ? undefined : layout };
    Object.assign(next, { replies, entering: [], review: { ...next.review, board: 0 } });
  }
  if (isOtherGame || game.rows.length < old.rows.length) {
    Object.assign(next, { editing: null, aim: null }); // their row may be gone
  }
  if (isOtherGame || hasOtherRows) {
    Object.assign(next, { hints: 0, moreListed: 0, why: "", groupsWord: "" }); // they were about the old position
  }
  // The review follows the board again, unless that is empty and the form holds a game of its own.
  const keepsReview = game.rows.length === 0 && hasTypedGame(state);
  return hasOtherRows && !keepsReview ? { ...next, review: NO_REVIEW } : next;
}

/** @param {Game} game */
const countedText = (game) => written(countedRows(game)).join(" ");

/**
 * Only the player's own rows go into the history, and not a game that was merely opened.
 * @param {State} state
 * @param {Game} old
 * @returns {State}
 */
function recorded(state, old) {
  const isPlayed = old.id === state.game.id && old.rows !== state.game.rows;
  return isPlayed ? { ...state, history: withGame(state.history, state.game) } : state;
}
