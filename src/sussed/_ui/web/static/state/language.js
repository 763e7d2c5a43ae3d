// What a game takes from its language: the usual length and the usual number of turns.

import { USUAL_GAME } from "./game.js";
import { languageOf, replyTo } from "./questions.js";

/** @import { State } from "./state.js" */

/**
 * The state with its game fitted to the catalogue, if that has come.
 * @param {State} state
 * @returns {State}
 */
export function withUsualRules(state) {
  if (!replyTo(state, "catalogue")) return state;
  const { game } = state;
  const usualLength = languageOf(state, game.lang)?.length ?? USUAL_GAME.length;
  const length = game.namesLength ? game.length : usualLength;
  // From here on the address names the length, so that a link opens without waiting for the catalogue.
  // It leaves the length out only for five tiles in a language that usually has five.
  const goesWithoutSaying = length === USUAL_GAME.length && usualLength === USUAL_GAME.length;
  const namesLength = !goesWithoutSaying;
  const usualTurns = languageOf(state, game.list ? game.reading.rules : game.lang)?.turns ?? USUAL_GAME.usualTurns;
  const isSame = length === game.length && namesLength === game.namesLength && usualTurns === game.usualTurns;
  return isSame ? state : { ...state, game: { ...game, length, namesLength, usualTurns } };
}

/**
 * Whether only the catalogue can tell the game's length, as for the address ?lang=ja, and it has yet to come.
 * @param {State} state
 */
export function awaitsLength(state) {
  const { list, lang, namesLength } = state.game;
  return !list && !namesLength && lang !== USUAL_GAME.lang && !replyTo(state, "catalogue");
}
