// Other colours for a row, when no listed answer fits.

import { applyRepair } from "../actions/colouring.js";
import { _, allOf, DIRECTION, isolated, paragraph } from "../sentences.js";
import { shownColours } from "../state/rows.js";
import { facesOf } from "../state/state.js";
import { act } from "../store.js";
import { button } from "./controls.js";
import { el } from "./dom.js";
import { directionOf, fixedTiles } from "./tiles.js";

/** @import { Repair } from "../state/replies.js" */
/** @import { State } from "../state/state.js" */

/** @type {Record<string, (letters: string) => string>} */
const CHANGE_TO = {
  g: (letters) => _("Make {letters} green.", { letters }),
  y: (letters) => _("Make {letters} yellow.", { letters }),
  b: (letters) => _("Make {letters} grey.", { letters }),
};

/** @param {string} letter Persian and Arabic quote it, as they have no capitals, and one letter means "and". */
const standingOut = (letter) => (DIRECTION === "rtl" ? _("'{text}'", { text: letter }) : isolated(letter));

/**
 * Such as "Row 2: Make T (tile 1) yellow."
 * @param {State} state
 * @param {Repair} repair
 */
export function describeRepair(state, { board, row, colours }) {
  const { word, marks } = state.game.rows[row - 1];
  const faces = facesOf(state, word);
  const shown = shownColours(marks[board - 1]);
  const names = faces.map((letter, place) => {
    const hasTwin = faces.indexOf(letter) !== faces.lastIndexOf(letter);
    return hasTwin ? _("{letter} (tile {tile})", { letter, tile: place + 1 }) : standingOut(letter);
  });
  const changes = Object.entries(CHANGE_TO).map(([colour, say]) => {
    const changed = names.filter((_name, place) => colours[place] === colour && shown[place] !== colour);
    return changed.length > 0 && say(allOf(changed));
  });
  const facts = { board, row, changes: paragraph(...changes) };
  return state.game.boards > 1 ? _("Board {board}, row {row}: {changes}", facts) : _("Row {row}: {changes}", facts);
}

/**
 * @param {State} state
 * @param {Repair[]} repairs
 */
export function repairsView(state, repairs) {
  /** @param {Repair} repair */
  const offer = (repair) => {
    const tiles = fixedTiles(facesOf(state, state.game.rows[repair.row - 1].word), repair.colours, directionOf(state));
    const result = !state.hide && repair.word && _("Then {word} fits.", { word: repair.word });
    const label = paragraph(describeRepair(state, repair), result);
    return button([tiles, label], () => act(applyRepair, repair), { class: "fix" });
  };
  const title = el("h3", {}, _("Is a colour wrong? Tap the row that your game shows."));
  return repairs.length > 0 && el("div", { id: "repairs" }, title, repairs.map(offer));
}
