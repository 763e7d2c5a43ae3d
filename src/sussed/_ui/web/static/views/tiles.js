// Tiles that are only to be looked at.

import { _, DIRECTION, listOf } from "../sentences.js";
import { replyTo } from "../state/questions.js";
import { el } from "./dom.js";
import { COLOUR_NAMES } from "./wording.js";

/** @import { State } from "../state/state.js" */

/** @param {State} state */
export const directionOf = (state) => (replyTo(state, "layout")?.right_to_left ? "rtl" : "ltr");

/**
 * The way that several boards go. They start at the right only if both the game and the page do.
 * @param {State} state
 */
export const directionOfBoards = (state) => (directionOf(state) === "rtl" ? DIRECTION : "ltr");

/** @param {string} colours */
const spoken = (colours) => listOf([...colours].map((colour) => COLOUR_NAMES[colour]));

/**
 * Colours without letters.
 * @param {string} colours
 * @param {string} dir
 */
export function pips(colours, dir) {
  const each = [...colours].map((colour) => el("span", { class: `pip ${colour}` }));
  return el("span", { class: "pips", dir, role: "img", "aria-label": spoken(colours) }, each);
}

/**
 * @param {string[]} faces
 * @param {string} colours
 * @param {string} dir
 */
export function fixedTiles(faces, colours, dir) {
  const tiles = faces.map((face, place) => el("span", { class: `tile ${colours[place]}` }, el("span", {}, face)));
  const label = _("{word}: {colours}", { word: faces.join(""), colours: spoken(colours) });
  return el("span", { class: "tiles fixed", dir, role: "img", "aria-label": label, "--length": faces.length }, tiles);
}
