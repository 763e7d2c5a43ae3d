// Keeping finished games, and using them.

import { _, ngettext } from "../sentences.js";
import { newId, today } from "../state/game.js";
import { entriesLike, entryOf, gameOf, identityOf, importedEntry, localTime, oldestFirst } from "../state/journal.js";
import { reviewedGame } from "../state/review.js";
import { asEntered, isFinished, withoutDoubts } from "../state/rows.js";
import { withoutDrafts } from "./drafts.js";
import { reviewGame } from "./review.js";
import { replaceGame } from "./steps.js";

/** @import { Entry } from "../state/journal.js" */
/** @import { Failure, FinishedGame, Review } from "../state/replies.js" */
/** @import { State } from "../state/state.js" */

/**
 * After the player has changed the game. The journal has the game while it is finished, as a win may be a slip.
 * @param {State} state
 * @returns {State}
 */
export function withJournalUpdated(state) {
  const entered = asEntered(state.game);
  const own = state.journal.find(({ id }) => id === state.game.id);
  if (state.game.isKeptOnRequest) {
    // Whoever takes back the end of a link or a picture plays it on themselves. A kept game stays as it was kept.
    const isTakenUp = !state.game.ended && !isFinished(withoutDoubts(entered));
    return isTakenUp ? { ...state, game: { ...state.game, isKeptOnRequest: false } } : state;
  }
  if (!isFinished(entered)) return own ? forgetGame(state, own.id) : state;

  const game = { ...state.game, ended: state.game.ended || localTime(new Date()) };
  const entry = entryOf({ ...entered, ended: game.ended });
  const identity = identityOf(entry.played);
  const same = state.journal.find(({ played }) => identityOf(played) === identity);
  if (!same) return withEntry({ ...state, game }, entry);
  const kept = own && own !== same ? forgetGame(state, own.id) : state;
  return withAnswer({ ...kept, game }, same, entry.played.answer); // a win past the limit tells it
}

/**
 * Keep the game whose review is on show.
 * @param {State} state
 * @param {Review} review
 */
export function keepReviewed(state, review) {
  const reviewed = reviewedGame(state, review);
  if (entriesLike(state, reviewed).length > 0) return state;
  const now = localTime(new Date());
  const day = dayToKeep(state);
  const entry = entryOf({ ...reviewed, id: newId(), date: reviewed.date && day, ended: now.replace(today(), day) });
  return withEntry(withoutDrafts(state, ["day"]), { ...entry, played: { ...entry.played, answer: review.answer } });
}

/**
 * The day under which the reviewed game would be kept.
 * @param {State} state
 */
export function dayToKeep({ drafts, game }) {
  const isDay = (/** @type {string} */ text) => /^\d{4}-\d\d-\d\d$/.test(text) && text <= today();
  return [drafts.day, game.date].find(isDay) ?? today();
}

/**
 * A lost game keeps the answer that the player gave for it, and is graded again.
 * @param {State} state
 * @param {Entry} entry
 * @param {string | null} answer
 */
export function withAnswer(state, entry, answer) {
  if (!answer || answer === entry.played.answer) return state;
  return withEntry(state, { ...entry, awaitsGrades: true, played: { ...entry.played, answer } });
}

/**
 * For the first entry that awaits them.
 * @param {State} state
 * @param {Review | null} review Null if the solver cannot grade it.
 */
export function takeGrades(state, review) {
  const entry = /** @type {Entry} */ (state.journal.find((each) => each.awaitsGrades));
  const grades = review && {
    answer: review.answer,
    skill: review.skill,
    luck: review.luck,
    bot: review.bot.length || null,
    slips: review.rows.flatMap((row) => row.slips),
  };
  return withEntry(state, { ...entry, awaitsGrades: false, played: { ...entry.played, ...grades } });
}

/**
 * Put a copy of a kept game on the board, and review it.
 * @param {State} state
 * @param {Entry} entry
 * @returns {State}
 */
export function reopenGame(state, entry) {
  const isOnBoard = entriesLike(state, state.game).includes(entry);
  const notice = isOnBoard ? "" : _("This game is from your journal. Undo brings back the game you had.");
  const shown = reviewGame(replaceGame(state, _("Undo opening that game"), gameOf(state, entry), notice));
  return { ...shown, review: { ...shown.review, answer: (!entry.played.won && entry.played.answer) || "" } };
}

/**
 * @param {State} state
 * @param {string} id
 * @returns {State}
 */
export const forgetGame = (state, id) => ({ ...state, journal: state.journal.filter((entry) => entry.id !== id) });

/**
 * @param {State} state
 * @param {FinishedGame[]} games
 * @returns {State}
 */
export function importGames(state, games) {
  const known = new Set(state.journal.map(({ played }) => identityOf(played)));
  const added = games.filter((played) => !known.has(identityOf(played))).map((played) => importedEntry(state, played));
  const notice = ngettext("{count} new game was added.", "{count} new games were added.", added.length);
  return { ...state, journal: oldestFirst([...state.journal, ...added]), notice, complaint: null };
}

/**
 * @param {State} state
 * @param {Failure} complaint
 * @returns {State}
 */
export const refuseImport = (state, complaint) => ({ ...state, complaint, notice: "" });

/**
 * @param {State} state
 * @param {boolean} isStorageKept
 * @returns {State}
 */
export const noteStorageKept = (state, isStorageKept) => ({ ...state, isStorageKept });

/**
 * @param {State} state
 * @param {Entry} entry It takes the place of any with its id.
 * @returns {State}
 */
function withEntry(state, entry) {
  return { ...state, journal: oldestFirst([...forgetGame(state, entry.id).journal, entry]) };
}
