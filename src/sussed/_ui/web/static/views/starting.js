// Ways to begin: choosing a screenshot, and on a first visit, saying which game one plays.

import { setLanguage, setNamedGame } from "../actions/options.js";
import { readPicture } from "../effects/picture.js";
import { _ } from "../sentences.js";
import { queryOfGame } from "../state/address.js";
import { namedGames } from "../state/questions.js";
import { hasClues, rowsOnBoard } from "../state/state.js";
import { act } from "../store.js";
import { button, fileInput, select } from "./controls.js";
import { el } from "./dom.js";
import { gameChoices, languageChoices } from "./options.js";

/** @import { State } from "../state/state.js" */

/** The one field behind every button that asks for a picture. */
export const pictureInput = () => fileInput({ id: "picture", accept: "image/*", hidden: true }, readPicture);

const choosePicture = () => document.getElementById("picture")?.click();

/** @param {Record<string, any>} props */
export const pictureButton = (props = {}) => button(_("Read a screenshot"), choosePicture, props);

/** The Tab key passes it by, on the way between the field and the tiles. A keyboard can paste a picture instead. */
export function smallPictureButton() {
  const name = _("Read a screenshot");
  const frame = el("path", { d: "M3 4h18v16H3zM3 17l6-6 5 5 3-3 4 4M16 8.5h.5" });
  const icon = el("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, frame);
  return button(icon, choosePicture, { id: "choose-picture", "aria-label": name, title: name, tabindex: -1 });
}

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
