// What a game takes from its language and from its name: the usual length and the usual number of turns.
// In some games the day's word sets the length or the first letter, so the first row tells those.

import { hasNamedLists, USUAL_GAME, varyingLengths } from "./game.js";
import { languageOf, replyTo } from "./questions.js";
import { facesOf } from "./state.js";

/** @import { State } from "./state.js" */

/**
 * The state with its game fitted to the catalogue, if that has come.
 * @param {State} state
 * @returns {State}
 */
export function withUsualRules(state) {
  if (!replyTo(state, "catalogue")) return state;
  const { game } = state;
  const fitted = { ...lengthFields(state), usualTurns: usualTurns(state), firstLetter: firstLetter(state) };
  const isSame = Object.entries(fitted).every(([name, value]) => Reflect.get(game, name) === value);
  return isSame ? state : { ...state, game: { ...game, ...fitted } };
}

/** @param {State} state */
function lengthFields(state) {
  const { game } = state;
  const ofName = hasNamedLists(game) ? game.named.length : null;
  const usual = ofName ?? languageOf(state, game.lang)?.length ?? USUAL_GAME.length;
  const chosen = game.namesLength ? game.length : usual;
  const told = game.rows.length ? [...game.rows[0].marks[0].colours].length : facesOf(state, game.pattern).length;
  const length = varyingLengths({ ...game, length: chosen }).includes(told) ? told : chosen;
  // From here on the address names the length, so that a link opens without waiting for the catalogue.
  // It leaves out only a named game's usual length, and five tiles in a language that usually has five.
  const goesWithoutSaying = length === usual && (ofName !== null || usual === USUAL_GAME.length);
  return { length, namesLength: !goesWithoutSaying };
}

/** @param {State} state */
function usualTurns(state) {
  const { named, list, reading, lang } = state.game;
  if (named.turns !== null) return named.turns && Math.max(1, named.turns - named.boards + 1);
  if (named.adversary) return 0;
  return languageOf(state, list ? reading.rules : lang)?.turns ?? USUAL_GAME.usualTurns;
}

/**
 * As the keyboard's tile, whether the player chose it or a word or a pattern told it.
 * @param {State} state
 */
function firstLetter(state) {
  const { named, firstLetter: given, rows, pattern } = state.game;
  if (given || !named.first_letter) return given;
  const [face = ""] = facesOf(state, rows[0]?.word ?? pattern.replace(/^\P{Alphabetic}.*/u, ""));
  return tileOf(state, face);
}

/**
 * The tile that has this painted on it.
 * @param {State} state
 * @param {string} face
 * @returns {string}
 */
export function tileOf(state, face) {
  const keys = state.replies.layout?.value?.keyboard.flat() ?? [];
  return keys.find((/** @type {{ face: string }} */ key) => key.face === face)?.tile ?? face.toLowerCase();
}
