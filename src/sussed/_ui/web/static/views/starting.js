// What an empty board offers: a screenshot, and on a first visit, the choice of a game.

import { setLanguage, setNamedGame } from "../actions/options.js";
import { _ } from "../sentences.js";
import { queryOfGame } from "../state/address.js";
import { namedGames } from "../state/questions.js";
import { hasClues, rowsOnBoard } from "../state/state.js";
import { act } from "../store.js";
import { button, select } from "./controls.js";
import { el } from "./dom.js";
import { gameChoices, languageChoices } from "./options.js";
import { pictureButton } from "./picture-buttons.js";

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
  const daily = namedGames(state).filter((game) => game.daily);
  /** @type {(id: string, label: string, choices: import("./controls.js").Choices, action: typeof setLanguage) => any} */
  const others = (id, label, choices, action) =>
    select(id, [["", label], ...choices], "", (value) => act(action, value), { "aria-label": label });
  return el(
    "div",
    { id: "which-game", role: "group", "aria-labelledby": "which-game-title" },
    el("h2", { id: "which-game-title" }, _("Which game do you play?")),
    daily.map(({ name, title }) => button(title, () => act(setNamedGame, name), { class: "primary" })),
    others("other-game", _("Another game"), gameChoices(state), setNamedGame),
    others("other-language", _("By language"), languageChoices(state), setLanguage),
  );
}
