// Telling colours from words, in the one field that takes both.
// It takes fewer notations than sussed/_game/marks.py does, as most text in this field is a word.

import { _, ngettext } from "../sentences.js";
import { replyTo } from "./questions.js";
import { UNSET } from "./rows.js";

/** @import { State } from "./state.js" */
/** @typedef {Record<string, string>} Notation The colour of each mark. */

/** @type {Notation} */
const LETTERS = { g: "g", y: "y", b: "b", x: "b" };
/** @type {Notation} As Latin, Thai, Arabic and Persian keyboards type them. */
const DIGITS = Object.fromEntries([..."012๐๑๒٠١٢۰۱۲"].map((digit, at) => [digit, "byg"[at % 3]]));
/** @type {Notation} */
const SQUARES = { "🟩": "g", "🟧": "g", "🟨": "y", "🟦": "y", "🟪": "y", "⬛": "b", "⬜": "b", "↕": "b", "↔": "b" };
/** @type {Notation} */
const CIRCLES = { "🟢": "g", "🟠": "g", "🟡": "y", "🔵": "y", "🟣": "y", "⚫": "b", "⚪": "b" };

const PICTURE = /\p{Extended_Pictographic}/u;
const STYLE_OF_PICTURE = /\ufe0e|\ufe0f/g;

/**
 * An input method may type the keys at full width, as in ｂｂｙｇ.
 * @param {string} text
 */
const marksIn = (text) => [...text.toLowerCase().replace(STYLE_OF_PICTURE, "")].map((key) => key.normalize("NFKC"));

/**
 * The colour of each mark in the text, or undefined for one that is none, or that we would have to guess.
 * @param {State} state
 * @param {string} text
 */
function coloursOf(state, text) {
  const marks = marksIn(text);
  const own = state.game.named.marks;
  const keys = hasDigitsForTiles(state) ? LETTERS : { ...LETTERS, ...DIGITS };
  const notation = { ...keys, ...usualPictures(marks.filter((mark) => PICTURE.test(mark))), ...own };
  return marks.map((mark) => /** @type {string | undefined} */ (notation[mark]));
}

/**
 * Games use blue for yellow and for grey, and a circle among squares for anything. So only the rest of a row can tell.
 * @param {string[]} pictures
 * @returns {Notation}
 */
function usualPictures(pictures) {
  if (pictures.every((picture) => picture === "🟦")) return {};
  return [SQUARES, CIRCLES].find((shapes) => pictures.every((picture) => picture in shapes)) ?? {};
}

/**
 * Until its keyboard has come, any named game or own list may have them.
 * @param {State} state
 */
export function hasDigitsForTiles(state) {
  const keys = replyTo(state, "layout")?.keyboard.flat();
  return keys?.some(({ tile }) => tile in DIGITS) ?? Boolean(state.game.list || state.game.named.name);
}

/**
 * "crane bbybg" or "crane:bbybg" as a word and the rest. With no space or colon, all is the rest.
 * @param {string} text
 */
export function splitEntry(text) {
  const [, word = "", rest = text] = text.match(/^(\S+?)[\s:：]+(.*)$/) ?? [];
  return { word, rest };
}

/**
 * The text as g, y and b, if it is exactly one row of colours. Otherwise null.
 * @param {State} state
 * @param {string} text
 * @param {number} length
 */
export function coloursIn(state, text, length) {
  const colours = coloursOf(state, text);
  return colours.length === length && colours.every((each) => each && each !== UNSET) ? colours.join("") : null;
}

/**
 * What to ask the player, if the text is a row of marks whose colours only they can tell. Otherwise nothing.
 * @param {State} state
 * @param {string} text
 * @param {number} length
 */
export function doubtAbout(state, text, length) {
  const [marks, colours] = [marksIn(text), coloursOf(state, text)];
  if (marks.length !== length) return "";
  const at = colours.indexOf(UNSET);
  if (at !== -1 && colours.every(Boolean)) {
    const facts = { mark: marks[at], tile: at + 1 };
    return _("{mark} hides whether tile {tile} is yellow or grey. Which is it? Type y or b in its place.", facts);
  }
  const isUnread = !state.game.list && !colours.every(Boolean) && marks.every((mark) => PICTURE.test(mark));
  return isUnread ? _("Games differ in what these marks mean. Choose your game in Options, or type g, y and b.") : "";
}

/**
 * Whether it is a row of colours but for one slip, as gybbv and bbyb are.
 * @param {State} state
 * @param {string} text
 * @param {number} length
 */
export function isNearlyColours(state, text, length) {
  const colours = coloursOf(state, text);
  return colours.filter(Boolean).length >= Math.max(3, length - 1) && colours.length <= length + 1;
}

/**
 * @param {string} text
 * @param {number} length
 */
export const notColoursMessage = (text, length) =>
  ngettext(
    "'{text}' is not {count} colour. Type g, y or b for each tile.",
    "'{text}' is not {count} colours. Type g, y or b for each tile.",
    length,
    { text },
  );

/**
 * How the game itself shows a colour, such as 🟥, and the letter that it has for it.
 * @param {Notation} own The game's marks.
 * @param {string} colour
 */
export function ownMarksOf(own, colour) {
  const marks = Object.keys(own).filter((mark) => own[mark] === colour);
  return { picture: marks.find((mark) => PICTURE.test(mark)), key: marks.find((mark) => !PICTURE.test(mark)) };
}
