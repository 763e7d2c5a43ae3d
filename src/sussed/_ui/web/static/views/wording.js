// What several views say in the same words.

import { _, isolated, ngettext, number, percent, rounded } from "../sentences.js";

/** @import { Failure, Suggestion } from "../state/replies.js" */

/** @type {Record<string, string>} */
export const COLOUR_NAMES = { g: _("green"), y: _("yellow"), b: _("grey"), "?": _("not set"), tried: _("tried") };

/** @param {Suggestion} suggestion */
export function scoreOf({ score, estimated }) {
  if (score === null) return "–";
  const digits = Number.isInteger(score) && score > 9 ? number(score) : rounded(score, 2);
  return estimated ? `≈${digits}` : digits;
}

/**
 * The risk of losing after a word, as an item of a list. It is empty if there is none.
 * @param {Suggestion} suggestion
 */
export function riskOf({ risk, losses }) {
  if (!losses || risk === null) return "";
  if (risk < 0.001) return ngettext("misses {count} obscure word", "misses {count} obscure words", losses);
  return _("{risk} risk of losing", { risk: percent(risk) });
}

/**
 * The solver's errors come with no capital and no full stop.
 * @param {string} text
 */
export function punctuated(text) {
  const hasStop = /\p{Sentence_Terminal}$/u.test(text);
  return text.charAt(0).toUpperCase() + text.slice(1) + (hasStop ? "" : ".");
}

/**
 * The cause alone, since the solver's whole message may name a request's fields and options.
 * @param {Failure} failure
 */
export const messageOf = ({ message, cause }) => punctuated(cause ?? message);

const RIGHT_TO_LEFT_WORD = /[\p{Script=Hebrew}\p{Script=Arabic}][\p{Letter}\p{Mark}]*/gu;

/** @param {string} text Sentences of the solver's. */
export const withWordsIsolated = (text) => text.replace(RIGHT_TO_LEFT_WORD, isolated);
