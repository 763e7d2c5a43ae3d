// Playing with a user's own word list.

import { _ } from "../sentences.js";
import { PLAIN_READING } from "../state/game.js";
import { lengthOf, ownList } from "../state/state.js";
import { withoutDrafts } from "./drafts.js";
import { setLanguage, WORDS_AND_BOARDS } from "./options.js";
import { withoutFailures } from "./replies.js";
import { inLastStep, remembered, restart, step } from "./steps.js";

/** @import { Failure } from "../state/replies.js" */
/** @import { ListFile, OwnList, State } from "../state/state.js" */

/**
 * A file is being read, or with a `failure`, could not be. Null for the file if not even its bytes are at hand.
 * @param {State} state
 * @param {ListFile | null} file
 * @param {Failure | null} failure
 * @returns {State}
 */
export const showUpload = (state, file, failure) => ({
  ...state,
  upload: { file, failure },
  open: { ...state.open, options: true },
});

/**
 * Play with an own list. The rows stay if it `isSameFile` as the game's, with words of the same length.
 * @param {State} state
 * @param {OwnList} list
 * @param {boolean} isSameFile
 * @returns {State}
 */
export function chooseList(state, list, isSameFile) {
  const { own_list, length } = list.found;
  const lists = [...state.lists.filter((each) => each.found.own_list !== own_list), list];
  const next = { ...withoutDrafts(state, [...Object.keys(PLAIN_READING), "weight_column"]), lists, upload: null };
  const options = { list: own_list, reading: list.reading };
  if (own_list === state.game.list) {
    // The solver has the list again, so every question that failed is worth another try.
    return { ...next, game: { ...state.game, ...options }, replies: withoutFailures(state, () => true) };
  }
  if (!isSameFile || length !== lengthOf(state))
    return remembered(restart(next, _("Undo the word list"), options), WORDS_AND_BOARDS);
  const refused = { ...state.refused, [own_list]: state.refused[state.game.list] ?? [] };
  const past = { ...state.past, [own_list]: state.past[state.game.list] ?? "" };
  const changed = step(next, _("Undo the word list"), { game: { ...state.game, ...options }, refused, past });
  return remembered(changed, WORDS_AND_BOARDS);
}

/**
 * Take the file in use out of the browser, however it was read.
 * @param {State} state
 * @returns {State}
 */
export function forgetList(state) {
  const { fileId, name } = /** @type {OwnList} */ (ownList(state));
  const lists = state.lists.filter((list) => list.fileId !== fileId);
  const next = inLastStep(setLanguage(state, state.game.lang), { lists }, _("Undo forgetting the list"));
  return { ...next, notice: _("{name} is forgotten.", { name }) };
}

/**
 * @param {State} state
 * @returns {State}
 */
export const dropUpload = (state) => ({ ...state, upload: null });

/**
 * @param {State} state
 * @param {OwnList[]} lists
 * @returns {State}
 */
export const setLists = (state, lists) => ({ ...state, lists });
