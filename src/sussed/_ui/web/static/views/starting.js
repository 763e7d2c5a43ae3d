// What an empty board offers: a screenshot, and on a first visit, the choice of a game.

import { setLanguage, setNamedGame } from "../actions/options.js";
import { _, inOneLine, LOCALE, nameOfLanguage } from "../sentences.js";
import { queryOfGame } from "../state/address.js";
import { languageOf, namedGames } from "../state/questions.js";
import { hasClues, rowsOnBoard } from "../state/state.js";
import { act } from "../store.js";
import { button, select } from "./controls.js";
import { el } from "./dom.js";
import { gameChoices, languageChoices } from "./options.js";
import { pictureButton } from "./picture-buttons.js";

/** @import { Language } from "../state/replies.js" */
/** @import { State } from "../state/state.js" */

/**
 * It lies over the empty board, so that nothing moves when it goes.
 * @param {State} state
 */
export function startingView(state) {
  if (rowsOnBoard(state).length > 0 || state.text || (hasClues(state) && !state.game.firstLetter)) return null;
  const isFirstVisit = state.options === null && queryOfGame(state.game) === "";
  return el(
    "div",
    { id: "starting", class: isFirstVisit && "card" },
    isFirstVisit && whichGame(state),
    pictureButton(),
  );
}

/** @param {State} state */
function whichGame(state) {
  const ownLanguage = playersLanguage(state);
  const daily = namedGames(state).filter((game) => game.daily);
  /**
   * A daily game has English words, which needs saying beside a game in the player's own language.
   * @param {{ name: string, title: string }} game
   */
  const dailyButton = ({ name, title }) =>
    button(ownLanguage ? inOneLine(title, "English") : title, () => act(setNamedGame, name), {
      class: !ownLanguage && "primary",
    });
  /** @type {(id: string, label: string, choices: import("./controls.js").Choices, action: typeof setLanguage) => any} */
  const others = (id, label, choices, action) =>
    select(id, [["", label], ...choices], "", (value) => act(action, value), { "aria-label": label });
  return el(
    "div",
    { id: "which-game", role: "group", "aria-labelledby": "which-game-title" },
    el("h2", { id: "which-game-title" }, _("Which game do you play?")),
    ownLanguage && proposal(state, ownLanguage),
    daily.map(dailyButton),
    others("other-game", _("Another game"), gameChoices(state), setNamedGame),
    others("other-language", _("By language"), languageChoices(state), setLanguage),
  );
}

/**
 * The page's language, or else the browser's, if that has word lists and is not English.
 * @param {State} state
 */
function playersLanguage(state) {
  const [code] = (LOCALE === "en" ? navigator.language : LOCALE).split("-");
  const language = languageOf(state, code);
  return code !== "en" && language?.lengths.length ? language : null;
}

/**
 * The language's own game on one board, if sussed knows one by name, and otherwise plain Wordle with its words.
 * @param {State} state
 * @param {Language} language
 */
function proposal(state, language) {
  const named = namedGames(state).find(({ lang, boards }) => lang?.split("-")[0] === language.code && boards === 1);
  const choose = () => (named ? act(setNamedGame, named.name) : act(setLanguage, language.code));
  const label = inOneLine(named?.title ?? _("Wordle"), nameOfLanguage(language));
  return button(label, choose, { id: "proposal", class: "primary" });
}
