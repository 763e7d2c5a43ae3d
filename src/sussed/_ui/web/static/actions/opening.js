// Taking up what an address or the browser's storage holds.

import { readAddress } from "../state/address.js";
import { newId, wordsOf } from "../state/game.js";
import { NO_REVIEW, refusedIn } from "../state/state.js";
import { withoutDrafts } from "./options.js";
import { changed, step } from "./steps.js";

/** @import { FinishedGame } from "../state/history.js" */
/** @import { State } from "../state/state.js" */

/**
 * @param {State} state
 * @param {Partial<State>} stored
 * @returns {State}
 */
export const takeStored = (state, stored) => ({ ...state, ...stored });

/**
 * The address that the page is loaded with. Until now, the state's game has been the remembered options.
 * @param {State} state
 * @param {string} search
 * @param {string} [id] The game's, if the browser has been here before.
 * @returns {State}
 */
export function openPage(state, search, id = newId()) {
  const address = readAddress(search);
  const vocabulary = address.game.vocabulary || state.game.vocabulary;
  const game = address.namesNoGame ? state.game : { ...address.game, vocabulary };
  const next = { ...state, game: { ...game, id }, hide: state.hide || address.hide };
  return withRestOf(next, address);
}

/**
 * Back or Forward. Whether spoilers are hidden stays as it is.
 * @param {State} state
 * @param {string} search
 * @param {string} [id]
 * @returns {State}
 */
export function goTo(state, search, id = newId()) {
  const address = readAddress(search);
  const next = changed(state, { game: { ...address.game, id } });
  return withRestOf({ ...next, steps: [], entering: [], editing: null, aim: null, explained: "" }, address);
}

/**
 * @param {State} state
 * @param {ReturnType<typeof readAddress>} address
 * @returns {State}
 */
function withRestOf(state, { view, review, explore, refused }) {
  const words = [...new Set([...refusedIn(state), ...refused])];
  const isMore = words.length > refusedIn(state).length;
  const allRefused = isMore ? { ...state.refused, [wordsOf(state.game)]: words } : state.refused;
  return { ...state, view, review, explore, refused: allRefused };
}

/**
 * Put a game from the history on the board, and review it.
 * @param {State} state
 * @param {FinishedGame} finished
 * @returns {State}
 */
export function reopenGame(state, finished) {
  const game = { ...readAddress(finished.address).game, id: finished.id };
  const isOther = game.id !== state.game.id;
  const opened = isOther ? step(state, "opening that game", { game }) : state;
  const notice =
    isOther && state.game.rows.length ? "This game is from your history. Undo brings back the last one." : "";
  return { ...withoutDrafts(opened, ["guesses", "answer", "share"]), view: "review", review: NO_REVIEW, notice };
}
