// Numbers and messages, as they are shown.

/** @import { Failure, Suggestion } from "../state/replies.js" */

/** @type {Record<string, string>} */
export const COLOUR_NAMES = { g: "green", y: "yellow", b: "grey", "?": "not set", tried: "tried" };

/** @param {number} value */
export const number = (value) => value.toLocaleString("en");

/**
 * @param {number} count
 * @param {string} one
 */
export const counted = (count, one, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;

/**
 * A chance in few digits, which never rounds to none or to all.
 * @param {number} share
 */
export function percent(share) {
  if (share > 0 && share < 0.001) return "<0.1%";
  if (share > 0.999 && share < 1) return ">99.9%";
  const needsDecimal = (share > 0 && share < 0.1) || (share > 0.99 && share < 1);
  return `${(100 * share).toFixed(needsDecimal ? 1 : 0)}%`;
}

/** @param {Suggestion} suggestion */
export function scoreOf({ score, estimated }) {
  if (score === null) return "–";
  const digits = Number.isInteger(score) && score > 9 ? number(score) : score.toFixed(2);
  return estimated ? `≈${digits}` : digits;
}

/**
 * The risk of losing after a word, or nothing if there is none.
 * @param {Suggestion} suggestion
 */
export function riskOf({ risk, losses }) {
  if (!losses || risk === null) return "";
  return risk < 0.001 ? `misses ${counted(losses, "obscure word")}` : `${percent(risk)} risk of losing`;
}

/** @param {string} text */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");

/**
 * The cause alone, since the solver's whole message may name a request's fields and options.
 * @param {Failure} failure
 */
export const messageOf = ({ message, cause }) => sentence(cause ?? message);

/**
 * A word inside a sentence, set apart so that one written from right to left does not reorder the rest.
 * @param {string} word
 */
export const isolated = (word) => `\u2068${word}\u2069`;

const RIGHT_TO_LEFT_WORD = /[\p{Script=Hebrew}\p{Script=Arabic}][\p{Letter}\p{Mark}]*/gu;

/** @param {string} text Sentences of the solver's. */
export const withWordsIsolated = (text) => text.replace(RIGHT_TO_LEFT_WORD, isolated);
