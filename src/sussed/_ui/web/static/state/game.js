// A game: its words, its rules and its rows.

/** @import { NamedGame } from "./replies.js" */
/** @import { Row } from "./rows.js" */

/**
 * How a user's file is read. Empty text leaves the matter to the solver.
 * `rules` is the code of the language whose letter rules apply, and `tiles` is the length of a word.
 * @typedef {{ rules: string, tiles: string, encoding: string, column: string, weights: boolean, weight_column?: string }} Reading
 */

/**
 * @typedef {object} Game
 * @property {string} id Also that of its entry in the journal.
 * @property {string} ended The local time at which it was first finished; or empty.
 * @property {boolean} isKeptOnRequest Whether it came finished, by an address, a picture or the journal.
 * @property {NamedGame} named The real game, whose options are among those below unless the player changed them.
 * @property {string} lang
 * @property {number} length
 * @property {boolean} namesLength Whether the address gives the length. If not, the usual one applies.
 * @property {string} list The id of an own list, which replaces `lang` and `length`; or empty.
 * @property {Reading} reading Of the own list.
 * @property {string} mode It is kept, but not used, while there are several boards.
 * @property {number} boards
 * @property {number | null} turns Null for the usual limit, and 0 for none.
 * @property {number} usualTurns On one board, as the catalogue has it for the name or the language. 0 is no limit.
 * @property {string} strategy
 * @property {string} vocabulary Empty leaves it to the strategy.
 * @property {string} date "today", a day such as 2026-02-01, or empty. Only the Times's game uses it.
 * @property {string} firstLetter That the answer and every guess start with; or empty.
 * @property {string} pattern
 * @property {string} with
 * @property {string} without
 * @property {string[]} refused Words that its link names as refused. They hold for this game only.
 * @property {Row[]} rows
 * @property {Row[]} entering Later rows, whose words the solver has yet to check.
 */

export const MODES = ["normal", "hard", "strict"];
export const MOST_BOARDS = 32;
export const MOST_ROWS = 60;

/** @type {Reading} */
export const PLAIN_READING = { rules: "", tiles: "", encoding: "", column: "", weights: false };

/** What goes when a game is started afresh. */
export const UNPLAYED = {
  ended: "",
  isKeptOnRequest: false,
  rows: [],
  entering: [],
  refused: [],
  firstLetter: "",
  pattern: "",
  with: "",
  without: "",
};

/** @type {NamedGame} */
export const UNNAMED = {
  name: "",
  title: "",
  lang: null,
  lengths: [],
  length: null,
  boards: 1,
  turns: null,
  mode: "normal",
  first_letter: false,
  adversary: false,
  daily: false,
  marks: {},
};

/** @type {Game} */
export const USUAL_GAME = {
  id: "",
  named: UNNAMED,
  lang: "en",
  length: 5,
  namesLength: false,
  list: "",
  reading: PLAIN_READING,
  mode: "normal",
  boards: 1,
  turns: null,
  usualTurns: 6,
  strategy: "best",
  vocabulary: "",
  date: "",
  ...UNPLAYED,
};

/**
 * The start of a game with its own options, and nothing changed.
 * @param {NamedGame} named
 * @returns {Game}
 */
export const usualGame = (named) => ({
  ...USUAL_GAME,
  named,
  lang: named.lang ?? USUAL_GAME.lang,
  length: named.length ?? USUAL_GAME.length,
  mode: named.mode,
  boards: named.boards,
  date: named.daily ? "today" : "",
});

/**
 * Whether it is played in the named game's own language.
 * @param {Game} game
 */
export const hasNamedLists = ({ named, lang, list }) => !list && lang === named.lang;

/**
 * The lengths that the day's word may have. There are none if the length is fixed, or the player chose another.
 * @param {Game} game
 */
export function varyingLengths(game) {
  const { lengths } = game.named;
  return hasNamedLists(game) && lengths.length > 1 && lengths.includes(game.length) ? lengths : [];
}

/**
 * Whether the game gives one that we have yet to be told, so that nobody can say what may be played.
 * @param {Game} game
 */
export const lacksFirstLetter = (game) => game.named.first_letter && !game.firstLetter;

export const newId = () => `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;

/**
 * The name under which the browser keeps what belongs to this word list. Stored data has it, so it must not change.
 * @param {Game} game
 */
export const listKey = (game) => game.list || `${game.lang} ${game.length}`;

/**
 * The number of guesses allowed, or 0 for no limit.
 * @param {Game} game
 */
export const limitOf = (game) => game.turns ?? (game.usualTurns && game.usualTurns + game.boards - 1);

/** @param {Game} game */
export const modeOf = (game) => (game.boards === 1 ? game.mode : "normal");

/**
 * Whether it can be the Times's game, whose past answers are known by date.
 * @param {Game} game
 */
export const canBeDated = (game) => !game.list && game.lang.startsWith("en") && game.length === 5;

/** @param {Game} game */
export const isDated = (game) => canBeDated(game) && game.date !== "";

/** The local date. The Swedish locale happens to write it as 2026-02-01. */
export const today = () => new Date().toLocaleDateString("sv");

/**
 * The chosen day, or else that on which the game ended, or else today.
 * @param {Game} game
 */
export const dayOfPuzzle = ({ date, ended }) => (date !== "today" && date) || ended.slice(0, 10) || today();

/** @param {Game} game */
export const hasKnownLetters = (game) => Boolean(game.pattern || game.with || game.without);

/**
 * How a new file is read. English is there without being chosen, so it says nothing of the file's letters.
 * @param {Game} game
 * @returns {Reading}
 */
export const firstReading = ({ lang }) => ({ ...PLAIN_READING, rules: lang === USUAL_GAME.lang ? "" : lang });
