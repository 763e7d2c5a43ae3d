// The parts of the state that go into a request, under the API's names.

import { COMMAS } from "./commas.js";
import { dayOfPuzzle, isDated, limitOf, listKey, modeOf } from "./game.js";
import { earlierAnswers } from "./journal.js";
import { countedRows, written } from "./rows.js";
import { hasClues, refusedIn } from "./state.js";

/** @import { Game } from "./game.js" */
/** @import { State } from "./state.js" */

const BETWEEN_WORDS = new RegExp(`[\\s;${COMMAS}]+`);

/** @param {Game} game */
export const listFields = (game) => (game.list ? { own_list: game.list } : { lang: game.lang, length: game.length });

/** @param {Game} game */
export const firstLetterFields = ({ firstLetter }) => (firstLetter ? { first_letter: firstLetter } : {});

/**
 * The name brings the game's marks, keys and host. Each option that it would fill in is given beside it.
 * @param {Game} game
 */
export const nameFields = ({ named, boards }) => (named.name ? { game: named.name, boards } : {});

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
  const typed = (state.past[listKey(game)] ?? "").split(BETWEEN_WORDS);
  const whole = state.isTypingPast ? typed.slice(0, -1) : typed;
  return {
    refused: refusedIn(state),
    date: isDated(game) ? dayOfPuzzle(game) : null,
    past: [...whole.filter(Boolean), ...earlierAnswers(state)],
  };
}

/** @param {State} state */
export function positionFields(state) {
  const { game } = state;
  const rows = written(countedRows(game));
  // The journal makes next to no difference to an opener, and without it that advice is stored and ready.
  const used = usedWordFields(hasClues(state) ? state : { ...state, journal: [] });
  const known = { ...firstLetterFields(game), ...knownLetterFields(game), ...used };
  return { ...nameFields(game), ...ruleFields(game), ...known, boards: game.boards, rows };
}

/**
 * Explore plays for a secret answer. The name would bring any adversary with it, so only the game's turns are given.
 * @param {Game} game
 */
export const exploreFields = (game) => ({
  ...ruleFields(game),
  ...firstLetterFields(game),
  turns: game.named.name ? limitOf(game) : game.turns,
});

/** @param {State} state */
export const adviceFields = (state) => ({ ...positionFields(state), strategy: state.game.strategy });
