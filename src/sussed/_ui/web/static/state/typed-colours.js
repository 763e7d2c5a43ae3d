// Telling colours from words, in the one field that takes both.

import { ngettext } from "../sentences.js";

/** @type {Record<string, string>} */
const COLOUR_OF_KEY = { g: "g", y: "y", b: "b", 2: "g", 1: "y", 0: "b", "๒": "g", "๑": "y", "๐": "b" };

/**
 * An input method may type the keys at full width, as in ｂｂｙｇ.
 * @param {string} text
 */
const coloursOfKeys = (text) => [...text.toLowerCase()].map((key) => COLOUR_OF_KEY[key.normalize("NFKC")]);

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
 * @param {string} text
 * @param {number} length
 */
export function coloursIn(text, length) {
  const colours = coloursOfKeys(text);
  return colours.length === length && colours.every(Boolean) ? colours.join("") : null;
}

/**
 * Whether it is a row of colours but for one slip, as gybbv and bbyb are.
 * @param {string} text
 * @param {number} length
 */
export function isNearlyColours(text, length) {
  const rightKeys = coloursOfKeys(text).filter(Boolean).length;
  return rightKeys >= Math.max(3, length - 1) && [...text].length <= length + 1;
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
