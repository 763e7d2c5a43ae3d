// Taking up what an address or the browser's storage holds. Nothing here changes what is stored.

import { LOCALE } from "../sentences.js";
import { queryOfGame, readAddress } from "../state/address.js";
import { listKey, newId, USUAL_GAME } from "../state/game.js";
import { entriesLike, oldestFirst, upgradedEntry } from "../state/journal.js";
import { withUsualRules } from "../state/language.js";
import { namedGames } from "../state/questions.js";
import { asEntered, isFinished, withoutDoubts } from "../state/rows.js";
import { rememberedGame, withChange } from "./steps.js";

/** @import { Game } from "../state/game.js" */
/** @import { State, Step } from "../state/state.js" */

/** @typedef {Partial<Pick<Game, "id" | "ended">>} Note What the browser keeps beside a visited address. */

/**
 * @param {State} state
 * @param {Partial<State>} stored Its journal may have entries of an earlier version.
 * @returns {State}
 */
export function takeStored(state, stored) {
  const journal = (stored.journal ?? state.journal).map((entry) => upgradedEntry(state, entry));
  return { ...state, ...stored, journal: oldestFirst(journal), replies: { ...state.replies, ...stored.replies } };
}

/**
 * The address that the page is loaded with.
 * @param {State} state
 * @param {string} search
 * @param {Note | null} note
 * @returns {State}
 */
export function openPage(state, search, note = null) {
  const { namesNoGame, ...address } = readAddress(search, namedGames(state));
  const game = visited(state, namesNoGame ? rememberedGame(state) : address.game, note);
  return { ...state, ...address, game, hide: state.hidesAlways || address.hide };
}

/**
 * After a reload, what Undo would take back returns with its game.
 * @param {State} state
 * @param {{ address: string, steps: Step[], locale?: string, entering?: Game["entering"] } | null} unloaded
 * @returns {State}
 */
export function resume(state, unloaded) {
  if (unloaded?.address !== queryOfGame(state.game)) return state;
  // The reload may have brought another language, or a new version of the page, whose games have more options.
  const isSameLocale = (unloaded.locale ?? "en") === LOCALE;
  const steps = unloaded.steps.map(({ label, before }) => ({
    label: isSameLocale ? label : undefined,
    before: before.game ? { ...before, game: { ...USUAL_GAME, ...before.game } } : before,
  }));
  const entering = unloaded.entering ?? state.game.entering; // release 0.2.0 kept these here, and not in the address
  return { ...state, game: { ...state.game, entering }, steps };
}

/**
 * Back, Forward or a link. Spoilers that are hidden stay so.
 * @param {State} state
 * @param {string} search
 * @param {Note | null} note
 * @returns {State}
 */
export function goTo(state, search, note = null) {
  const { view, review, explore, hide, game } = readAddress(search, namedGames(state));
  const found = visited(state, game, note);
  const isSameGame = queryOfGame(found) === queryOfGame(state.game);
  const next = withChange(state, { game: isSameGame ? { ...state.game, refused: found.refused } : found });
  const unfinished = { editing: null, colourTarget: null, groupsWord: "", isReviewSent: false };
  const place = { view, review, explore, hide: state.hide || (hide && !note) };
  return { ...next, ...unfinished, ...place, steps: isSameGame ? state.steps : [] };
}

/**
 * The game of an address. If it is finished, nothing that is done to it changes the journal.
 * @param {State} state
 * @param {Game} asWritten
 * @param {Note | null} note Null for a link.
 * @returns {Game}
 */
function visited(state, asWritten, note) {
  const { game } = withUsualRules({ ...state, game: asWritten });
  const refused = game.refused.filter((word) => !state.refused[listKey(game)]?.includes(word));
  const fresh = { ...game, refused, id: newId(), isKeptOnRequest: isFinished(withoutDoubts(game)) };
  // The vocabulary is the player's taste, so it holds for any link that names none.
  if (!note) return { ...fresh, vocabulary: game.vocabulary || rememberedGame(state).vocabulary };

  // An earlier moment of a kept game is a new game, so that playing on leaves its entry alone.
  const entry = state.journal.find(({ id }) => id === note.id);
  if (entry && !entriesLike(state, asEntered(game)).includes(entry)) return fresh;
  return { ...fresh, id: note.id ?? fresh.id, ended: note.ended ?? "" };
}
