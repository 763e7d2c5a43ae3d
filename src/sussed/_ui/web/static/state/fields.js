// The parts of the state that go into a request, under the API's names.

import { COMMAS } from "./commas.js";
import { canBeDated, listKey, modeOf } from "./game.js";
import { countedRows, written } from "./rows.js";
import { refusedIn } from "./state.js";

/** @import { Game } from "./game.js" */
/** @import { State } from "./state.js" */

const BETWEEN_WORDS = new RegExp(`[\\s;${COMMAS}]+`);

/** The local date. The Swedish locale happens to write it as 2026-02-01. */
export const today = () => new Date().toLocaleDateString("sv");

/** @param {Game} game */
export const listFields = (game) => (game.list ? { own_list: game.list } : { lang: game.lang, length: game.length });

/** @param {Game} game */
export const ruleFields = (game) => ({
  ...listFields(game),
  hard: modeOf(game) === "hard",
  strict: modeOf(game) === "strict",
  turns: game.turns,
  vocabulary: game.vocabulary || null,
});

/** @param {Game} game */
export function knownLetterFields(game) {
  return game.boards === 1 ? { pattern: game.pattern, with: game.with, without: game.without } : {};
}

/**
 * The words that cannot be the answer, or are unlikely to be.
 * @param {State} state
 */
export function usedWordFields(state) {
  const { game } = state;
  const date = game.date === "today" ? today() : game.date;
  return {
    refused: refusedIn(state),
    date: canBeDated(game) && date ? date : null,
    past: (state.past[listKey(game)] ?? "").split(BETWEEN_WORDS).filter(Boolean),
  };
}

/** @param {State} state */
export function positionFields(state) {
  const { game } = state;
  const rows = written(countedRows(game));
  return { ...ruleFields(game), ...knownLetterFields(game), ...usedWordFields(state), boards: game.boards, rows };
}

/** @param {State} state */
export const adviceFields = (state) => ({ ...positionFields(state), strategy: state.game.strategy });
