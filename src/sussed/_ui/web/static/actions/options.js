// Changing the options. Each change is a step that can be undone, except for hiding spoilers.

import { _ } from "../sentences.js";
import { listKey, PLAIN_READING, UNNAMED, USUAL_GAME, usualGame } from "../state/game.js";
import { languageOf, namedGames } from "../state/questions.js";
import { withoutDrafts } from "./drafts.js";
import { joinedStep, remembered, restart, step } from "./steps.js";

/** @import { Game } from "../state/game.js" */
/** @import { State } from "../state/state.js" */

/** @type {(keyof Game)[]} These go together, so a choice of one remembers them all. */
export const WORDS_AND_BOARDS = ["named", "lang", "length", "namesLength", "list", "reading", "boards"];
const LASTING = ["mode", "vocabulary", "date"];

const UNDO_LABELS = {
  mode: _("Undo the mode"),
  strategy: _("Undo the strategy"),
  vocabulary: _("Undo the words to suggest"),
  date: _("Undo the date"),
  pattern: _("Undo the known letters"),
  with: _("Undo the known letters"),
  without: _("Undo the known letters"),
};

/**
 * For the options that leave the rows as they are.
 * @param {State} state
 * @param {keyof typeof UNDO_LABELS} name
 * @param {string} value
 */
export function setOption(state, name, value) {
  const sent = withoutDrafts(state, [name]);
  if (state.game[name] === value) return sent;
  const next = step(sent, UNDO_LABELS[name], { game: { ...state.game, [name]: value } });
  return LASTING.includes(name) ? remembered(next, [name]) : next;
}

/**
 * For this game only, whose rows break the player's usual mode.
 * @param {State} state
 */
export const useNormalMode = (state) => step(state, UNDO_LABELS.mode, { game: { ...state.game, mode: "normal" } });

/**
 * A name brings all of its game's options. With none, the words stay, under the plain rules.
 * @param {State} state
 * @param {string} name
 * @returns {State}
 */
export function setNamedGame(state, name) {
  const named = namedGames(state).find((each) => each.name === name) ?? UNNAMED;
  const { strategy, vocabulary, lang, length, list, reading } = state.game;
  const words = named.lang ? {} : { lang, length, namesLength: true, list, reading };
  const restarted = restart(
    state,
    _("Undo the game"),
    { ...usualGame(named), ...words, strategy, vocabulary },
    withoutText(state),
  );
  return { ...remembered(restarted, [...WORDS_AND_BOARDS, "mode", "date"]), upload: null };
}

/**
 * Typed text was for the old language.
 * @param {State} state
 */
const withoutText = (state) => (state.text ? { text: "" } : {});

/**
 * The game takes the language's usual turns. It takes its usual length too, unless the player chose one that it has.
 * @param {State} state
 * @param {string} lang
 * @returns {State}
 */
export function setLanguage(state, lang) {
  const { game } = state;
  const isChosen = game.length !== languageOf(state, game.lang)?.length;
  const namesLength = isChosen && Boolean(languageOf(state, lang)?.lengths.includes(game.length));
  const words = {
    lang,
    namesLength,
    length: namesLength ? game.length : USUAL_GAME.length,
    list: "",
    reading: PLAIN_READING,
  };
  const restarted = restart(state, _("Undo the language"), { ...words, turns: null }, withoutText(state));
  return { ...remembered(restarted, WORDS_AND_BOARDS), upload: null };
}

/**
 * For a word that was typed in another language's letters, so the text stays.
 * @param {State} state
 * @param {string} lang
 */
export const takeLanguageOfWord = (state, lang) => ({ ...setLanguage({ ...state, text: "" }, lang), text: state.text });

/**
 * @param {State} state
 * @param {number} length
 */
export function setLength(state, length) {
  const options = { length, namesLength: true, firstLetter: state.game.firstLetter };
  return remembered(restart(state, _("Undo the length"), options), WORDS_AND_BOARDS);
}

/**
 * Any rows start with another letter, so they are put aside.
 * @param {State} state
 * @param {string} firstLetter
 */
export function setFirstLetter(state, firstLetter) {
  const { game } = state;
  const label = _("Undo the first letter");
  if (game.rows.length || game.entering.length) return restart(state, label, { firstLetter });
  return step(state, label, { game: { ...game, firstLetter } });
}

/**
 * @param {State} state
 * @param {number} boards
 */
export const setBoards = (state, boards) =>
  remembered(restart(state, _("Undo the boards"), { boards }), WORDS_AND_BOARDS);

/**
 * It is stored key by key, so that closing the tab loses nothing.
 * @param {State} state
 * @param {string} text
 * @returns {State}
 */
export function setPast(state, text) {
  const past = { ...state.past, [listKey(state.game)]: text };
  return { ...joinedStep(state, _("Undo the past answers"), { past }), isTypingPast: true };
}

/**
 * @param {State} state
 * @returns {State}
 */
export const leavePast = (state) => ({ ...state, isTypingPast: false });

/**
 * @param {State} state
 * @param {string} theme
 */
export const setTheme = (state, theme) => step(state, _("Undo the theme"), { theme });

/**
 * @param {State} state
 * @param {boolean} contrast
 */
export const setContrast = (state, contrast) => step(state, _("Undo the contrast"), { contrast });

/**
 * No step, so that Undo never shows an answer.
 * @param {State} state
 * @param {boolean} hide
 * @returns {State}
 */
export const hideSpoilers = (state, hide) => ({ ...state, hide, hidesAlways: hide, hintsAsked: 0 });
