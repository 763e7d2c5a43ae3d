// Changing the options. Each change is a step that can be undone.

import { PLAIN_READING, wordsOf } from "../state/game.js";
import { replyTo } from "../state/questions.js";
import { lengthOf } from "../state/state.js";
import { restart, step } from "./steps.js";

/** @import { Problem } from "../state/replies.js" */
/** @import { ListFile, OwnList, State } from "../state/state.js" */

const OPTION_NAMES = {
  mode: "the mode",
  strategy: "the strategy",
  vocabulary: "the words to suggest",
  date: "the date",
  pattern: "the known letters",
  with: "the known letters",
  without: "the known letters",
};

/**
 * For the options that leave the rows as they are.
 * @param {State} state
 * @param {keyof typeof OPTION_NAMES} name
 * @param {string} value
 */
export function setOption(state, name, value) {
  const sent = withoutDrafts(state, [name]);
  return state.game[name] === value ? sent : step(sent, OPTION_NAMES[name], { game: { ...state.game, [name]: value } });
}

/**
 * The length stays, if the language has words of it.
 * @param {State} state
 * @param {string} lang
 * @returns {State}
 */
export function setLanguage(state, lang) {
  const lengths = replyTo(state, "catalogue")?.languages.find((each) => each.code === lang)?.lengths ?? [];
  const length = lengths.includes(state.game.length) ? state.game.length : 5;
  return { ...restart(state, "the language", { lang, length, list: "", reading: PLAIN_READING }), upload: null };
}

/**
 * @param {State} state
 * @param {number} length
 */
export const setLength = (state, length) => restart(state, "the length", { length });

/**
 * @param {State} state
 * @param {number} boards
 */
export const setBoards = (state, boards) => restart(state, "the boards", { boards });

/**
 * @param {State} state
 * @param {string} text
 */
export function setPast(state, text) {
  const sent = withoutDrafts(state, ["past"]);
  if (text === (state.past[wordsOf(state.game)] ?? "")) return sent;
  return step(sent, "the past answers", { past: { ...state.past, [wordsOf(state.game)]: text } });
}

/**
 * @param {State} state
 * @param {string} theme
 */
export const setTheme = (state, theme) => step(state, "the theme", { theme });

/**
 * @param {State} state
 * @param {boolean} contrast
 */
export const setContrast = (state, contrast) => step(state, "the contrast", { contrast });

/**
 * No step, so that Undo never shows an answer.
 * @param {State} state
 * @param {boolean} hide
 * @returns {State}
 */
export const hideSpoilers = (state, hide) => ({ ...state, hide, hints: 0 });

/**
 * A file is being read, or with a `problem`, could not be. Null for the file if not even its bytes are at hand.
 * @param {State} state
 * @param {ListFile | null} file
 * @param {Problem | null} problem
 * @returns {State}
 */
export const showUpload = (state, file, problem) => ({
  ...state,
  upload: { file, problem },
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
  const next = { ...withoutDrafts(state, Object.keys(PLAIN_READING)), lists, upload: null };
  const options = { list: own_list, reading: list.reading };
  if (own_list === state.game.list) return { ...next, game: { ...state.game, ...options }, replies: afresh(state) };
  if (!isSameFile || length !== lengthOf(state)) return restart(next, "the word list", options);
  const refused = { ...state.refused, [own_list]: state.refused[state.game.list] ?? [] };
  const past = { ...state.past, [own_list]: state.past[state.game.list] ?? "" };
  return step(next, "the word list", { game: { ...state.game, ...options }, refused, past });
}

/**
 * Every question that failed for want of the list is asked again.
 * @param {State} state
 */
const afresh = (state) => Object.fromEntries(Object.entries(state.replies).filter(([, reply]) => !reply?.problem));

/**
 * @param {State} state
 * @param {OwnList[]} lists
 * @returns {State}
 */
export const setLists = (state, lists) => ({ ...state, lists });

/**
 * @param {State} state
 * @param {string} field
 * @param {string} text
 * @returns {State}
 */
export const setDraft = (state, field, text) => ({ ...state, drafts: { ...state.drafts, [field]: text } });

/**
 * @param {State} state
 * @param {string[]} fields Whose text has been sent.
 * @returns {State}
 */
export function withoutDrafts(state, fields) {
  const unsent = Object.entries(state.drafts).filter(([field]) => !fields.includes(field));
  return { ...state, drafts: Object.fromEntries(unsent) };
}
