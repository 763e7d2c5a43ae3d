// Other colours for a row, when no listed answer fits.

import { applyRepair } from "../actions/colouring.js";
import { shownColours } from "../state/rows.js";
import { facesOf } from "../state/state.js";
import { act } from "../store.js";
import { button } from "./controls.js";
import { el } from "./dom.js";
import { directionOf, fixedTiles } from "./tiles.js";
import { COLOUR_NAMES, isolated } from "./wording.js";

/** @import { Repair } from "../state/replies.js" */
/** @import { State } from "../state/state.js" */

/**
 * Such as "Row 2: make T (tile 1) yellow".
 * @param {State} state
 * @param {Repair} repair
 */
export function describeRepair(state, { board, row, colours }) {
  const { word, marks } = state.game.rows[row - 1];
  const faces = facesOf(state, word);
  const changes = [...colours].flatMap((colour, place) => {
    if (colour === shownColours(marks[board - 1])[place]) return [];
    const hasTwin = faces.filter((face) => face === faces[place]).length > 1;
    return `${isolated(faces[place])}${hasTwin ? ` (tile ${place + 1})` : ""} ${COLOUR_NAMES[colour]}`;
  });
  return `${state.game.boards > 1 ? `Board ${board}, row` : "Row"} ${row}: make ${changes.join(", ")}`;
}

/**
 * @param {State} state
 * @param {Repair[]} repairs
 */
export function repairsView(state, repairs) {
  /** @param {Repair} repair */
  const offer = (repair) => {
    const tiles = fixedTiles(facesOf(state, state.game.rows[repair.row - 1].word), repair.colours, directionOf(state));
    const result = state.hide || !repair.word ? "." : `. Then ${isolated(repair.word)} fits.`;
    return button([tiles, describeRepair(state, repair) + result], () => act(applyRepair, repair), { class: "fix" });
  };
  const title = el("h3", {}, "Is a colour wrong? Tap the row that your game shows.");
  return repairs.length > 0 && el("div", { id: "repairs" }, title, repairs.map(offer));
}
