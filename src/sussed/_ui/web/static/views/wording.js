// What several views say in the same words.

import { _, ngettext, number, paragraph, percent, rounded } from "../sentences.js";

/** @import { Game } from "../state/game.js" */
/** @import { Failure, Suggestion } from "../state/replies.js" */

/** @type {Record<string, string>} */
export const COLOUR_NAMES = { g: _("green"), y: _("yellow"), b: _("grey"), "?": _("not set"), tried: _("tried") };

/**
 * Against an adversary nothing is luck, so guesses come in whole numbers.
 * @param {Suggestion} suggestion
 * @param {Game} game
 */
export function scoreOf({ score, estimated }, game) {
  if (score === null) return "–";
  const digits = Number.isInteger(score) && (score > 9 || game.named.adversary) ? number(score) : rounded(score, 2);
  return estimated ? `≈${digits}` : digits;
}

/** A smaller risk of losing comes only from obscure words, so those are counted. */
export const LEAST_RISK = 0.001;

/**
 * A word's chance to win, and any risk of losing after it.
 * @param {Suggestion} suggestion
 */
export function outlookOf({ chance, risk, losses }) {
  const win = chance
    ? _("It has a {chance} chance to win.", { chance: percent(chance) })
    : _("It cannot win, but tests letters.");
  if (!risk) return win;
  const loss =
    losses && risk < LEAST_RISK
      ? ngettext("It misses {count} obscure word.", "It misses {count} obscure words.", losses)
      : _("It has a {risk} risk of losing.", { risk: percent(risk) });
  return paragraph(win, loss);
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * The solver's errors come with no capital and no full stop.
 * @param {string} text
 */
export function punctuated(text) {
  const hasStop = /\p{Sentence_Terminal}\u2069*$/u.test(text);
  const stop = _("{reason}.", { reason: "" }); // the language's own, such as 。
  return capitalised(text) + (hasStop ? "" : stop);
}

/**
 * The cause alone, since the solver's whole message may name a request's fields and options.
 * @param {Failure} failure
 */
export const messageOf = ({ message, cause }) => punctuated(cause ?? message);
