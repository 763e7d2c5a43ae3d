// The keyboard on the screen, in the game's own letters.

import { enter, erase, pressKey } from "../actions/typing.js";
import { _ } from "../sentences.js";
import { latestReply, replyTo } from "../state/questions.js";
import { act } from "../store.js";
import { moveByArrows } from "./arrows.js";
import { button } from "./controls.js";
import { classes, el } from "./dom.js";
import { COLOUR_NAMES } from "./wording.js";

/** @import { Key } from "../state/replies.js" */
/** @import { State } from "../state/state.js" */

const MOST_FULL_HEIGHT_ROWS = 4;

/** @param {State} state */
export const keyRows = (state) => replyTo(state, "layout")?.keyboard ?? [];

/** @param {State} state */
export function keyboardView(state) {
  const rows = keyRows(state);
  const drawn = latestReply(state, "drawing")?.keyboard.flat() ?? [];
  const colours = new Map(drawn.map(({ tile, colour }) => [tile, colour]));

  /** @param {Key} key */
  const letter = ({ tile, face }) => {
    const colour = colours.get(tile);
    return button(face, () => act(pressKey, tile), {
      class: classes("key", colour),
      "aria-label": colour ? _("{letter}, {colour}", { letter: face, colour: COLOUR_NAMES[colour] }) : face,
      tabindex: tile === rows[0][0].tile ? 0 : -1,
    });
  };
  const enterKey = button("↵", () => act(enter), { class: "key enter", "aria-label": _("Enter"), tabindex: -1 });
  const eraseKey = button("⌫", () => act(erase), { class: "key erase", "aria-label": _("Backspace"), tabindex: -1 });
  const isTall = rows.length > MOST_FULL_HEIGHT_ROWS; // its last rows may be off a phone's screen
  const lines = rows.map((keys, at) => {
    const hasControls = at === (isTall ? 0 : rows.length - 1);
    return el("div", {}, hasControls && enterKey, keys.map(letter), hasControls && eraseKey);
  });
  return el(
    "div",
    {
      id: "keyboard",
      dir: "ltr",
      class: isTall && "tall",
      role: "group",
      "aria-label": _("Keyboard"),
      onkeydown: moveByArrows,
    },
    lines,
  );
}
