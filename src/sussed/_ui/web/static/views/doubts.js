// A row that a picture left in doubt.

import { settleDoubt } from "../actions/picture.js";
import { removeRow, startEdit } from "../actions/words.js";
import { _, paragraph } from "../sentences.js";
import { parsed } from "../state/rows.js";
import { act } from "../store.js";
import { button } from "./controls.js";
import { el } from "./dom.js";
import { directionOf, pips } from "./tiles.js";

/** @import { State } from "../state/state.js" */

/**
 * @param {State} state
 * @param {number} at
 * @returns {import("./status.js").Status}
 */
export function doubtStatus(state, at) {
  const doubt = /** @type {import("../state/rows.js").Doubt} */ (state.game.rows[at].doubt);
  const { choices, reason = _("Row {row} was hard to read.", { row: at + 1 }) } = doubt; // an address has no reason
  const rows = parsed(choices, state.game.boards);
  const areWordsSame = rows.every(({ word }) => word === rows[0].word);
  const colourings = rows.map(({ marks }) => marks.filter((each) => !each.waits).map((each) => each.colours));
  const areColoursSame = colourings.every((each) => `${each}` === `${colourings[0]}`);

  const buttons = rows.map(({ word }, index) => {
    const colours = areColoursSame ? [] : colourings[index].map((each) => pips(each, directionOf(state)));
    const label = rows.length === 1 ? [_("It is right")] : [!areWordsSame && el("bdi", {}, word), ...colours];
    return button(label, () => act(settleDoubt, at, choices[index]), { class: "reading" });
  });
  if (rows.length === 1) buttons.push(button(_("Remove row"), () => act(removeRow, at)));
  const question = rows.length === 1 ? _("Check it against your game.") : _("Which does your game show?");
  const aside = button(_("Change it"), () => act(startEdit, at));
  return { text: paragraph(reason, question), tone: "warning", aside, choices: buttons, needsPlayer: true };
}
