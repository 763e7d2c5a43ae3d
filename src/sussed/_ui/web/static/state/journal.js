// The player's finished games, which only the browser keeps.

import { queryOfGame, readAddress } from "./address.js";
import { dayOfPuzzle, isDated, limitOf, modeOf, newId, UNNAMED, usualGame } from "./game.js";
import { withUsualRules } from "./language.js";
import { languageOf, namedGames } from "./questions.js";
import { countedRows, isWon, parsed, solvedAt, written } from "./rows.js";

/** @import { Game } from "./game.js" */
/** @import { FinishedGame } from "./replies.js" */
/** @import { State } from "./state.js" */

/**
 * `played` is as in the files of `sussed history`. It holds all that is shown, whatever becomes of the word lists.
 * @typedef {object} Entry
 * @property {2} version
 * @property {string} id
 * @property {string} address That opens the game. It is empty for an imported one that the page cannot play.
 * @property {boolean} awaitsGrades
 * @property {FinishedGame} played
 */

const MOST_PAST = 2000; // of the latest answers, so that a request stays small

/**
 * @param {Game} game It must be finished, and say when it ended.
 * @returns {Entry}
 */
export function entryOf(game) {
  const { named, boards } = game;
  const rows = countedRows(game);
  const answers = Array.from({ length: boards }, (_, board) => rows[solvedAt(rows, board)]?.word);
  const played = {
    ended: game.ended,
    date: isDated(game) ? dayOfPuzzle(game) : null,
    game: named.name || null,
    lang: game.list ? null : game.lang,
    own_list: game.list || null,
    mode: modeOf(game),
    rule: named.adversary ? "adversary" : game.firstLetter ? "first_letter" : null,
    turns: limitOf(game),
    rows: rowsInTime(game).map((row) => ({ guess: row.replace(/:[^:]*$/, ""), colours: row.replace(/.*:/, "") })),
    won: isWon(game) && rows.length <= (limitOf(game) || Infinity),
    answer: isWon(game) ? answers.join(",") : null,
    skill: null,
    luck: null,
    bot: null,
    slips: null,
    boards,
    length: rows[0]?.marks[0].colours.length ?? game.length,
  };
  return { version: 2, id: game.id, address: queryOfGame(game), awaitsGrades: true, played };
}

/**
 * Version 1 had an address, a time in UTC and a skill.
 * @param {State} state
 * @param {any} stored Of either version.
 * @returns {Entry}
 */
export function upgradedEntry(state, stored) {
  if (stored.version === 2) return stored;
  const { id, address, ended, won, skill } = stored;
  const entry = entryOf({ ...gameAt(state, address), id, ended: localTime(new Date(ended)) });
  return { ...entry, address, awaitsGrades: false, played: { ...entry.played, won, skill } };
}

/**
 * @param {State} state
 * @param {FinishedGame} played
 * @returns {Entry}
 */
export function importedEntry(state, played) {
  const named = namedGames(state).find(({ name }) => name === played.game) ?? UNNAMED;
  const { boards, length } = played;
  const rows = parsed(rowsOf(played), boards);
  const rules = { lang: `${played.lang}`, length, namesLength: true, mode: played.mode, boards, turns: played.turns };
  const address = queryOfGame({ ...usualGame(named), ...rules, date: played.date ?? "", rows });
  const canBePlayed = languageOf(state, played.lang) && (played.rule === "adversary") === named.adversary;
  return { version: 2, id: newId(), address: canBePlayed ? address : "", awaitsGrades: false, played };
}

/**
 * @param {State} state
 * @param {Entry} entry
 * @returns {Game}
 */
export function gameOf(state, { address, played }) {
  const game = gameAt(state, address);
  return { ...game, date: played.date ?? game.date, ended: played.ended, isKeptOnRequest: true };
}

/**
 * @param {State} state
 * @param {string} address
 */
const gameAt = (state, address) => withUsualRules({ ...state, ...readAddress(address, namedGames(state)) }).game;

/**
 * The entries that have this game's words and colours, on whatever day.
 * @param {State} state
 * @param {Game} game
 */
export function entriesLike({ journal }, game) {
  const rows = rowsInTime(game).join(" ");
  return journal.filter(({ played }) => isOfList(played, game) && rowsOf(played).join(" ") === rows);
}

/**
 * Two that agree in this are one game, kept twice. `sussed history` goes by the same.
 * @param {FinishedGame} played
 */
export const identityOf = (played) => [dayOfGame(played), played.lang, played.mode, ...rowsOf(played)].join(" ");

/**
 * The answers of earlier days in this game, each as DAY:WORD. A day's is its daily puzzle's, or else its first game's.
 * @param {State} state
 */
export function earlierAnswers({ journal, game }) {
  if (game.boards > 1 || game.named.adversary || game.list) return [];
  /** @type {Map<string, FinishedGame>} */
  const byDay = new Map();
  for (const { played } of journal) {
    const isSameGame = isOfList(played, game) && played.length === game.length && played.boards === 1;
    const isGraded = played.luck !== null || played.skill !== null; // only then has the solver checked its words
    if (!isSameGame || !isGraded || !played.answer || played.rule === "adversary") continue;
    const first = byDay.get(dayOfGame(played));
    if (!first || (played.date && !first.date)) byDay.set(dayOfGame(played), played);
  }
  const puzzlesDay = dayOfPuzzle(game);
  const earlier = [...byDay].filter(([day]) => day < puzzlesDay);
  return earlier.slice(-MOST_PAST).map(([day, { answer }]) => `${day}:${answer}`);
}

/** @param {Entry[]} entries */
export function oldestFirst(entries) {
  const timeOf = (/** @type {Entry} */ { played }) => dayOfGame(played) + played.ended;
  return [...entries].sort((one, other) => timeOf(one).localeCompare(timeOf(other)));
}

/**
 * Such as 2026-02-01T08:30:00. The Swedish locale happens to write it nearly so.
 * @param {Date} time
 */
export const localTime = (time) => time.toLocaleString("sv").replace(" ", "T");

/** @param {FinishedGame} played */
export const dayOfGame = (played) => played.date ?? played.ended.slice(0, 10);

/** @param {Pick<FinishedGame, "rows">} played */
export const rowsOf = (played) => played.rows.map(({ guess, colours }) => `${guess}:${colours}`);

/**
 * Playing on after a loss changes nothing.
 * @param {Game} game
 */
const rowsInTime = (game) => written(countedRows(game)).slice(0, limitOf(game) || Infinity);

/**
 * @param {FinishedGame} played
 * @param {Game} game
 */
const isOfList = (played, game) => (game.list ? played.own_list === game.list : played.lang === game.lang);
