// Sentences, numbers, lists and dates in the player's language.
//
// Write each sentence whole where it is used, as a plain string with named placeholders. Babel extracts the calls of
// `_` and `ngettext`, but none that stands inside a template string.

import { localeFrom } from "./locale.js";
import { translations } from "./translations.js";

/** @typedef {Record<string, string | number>} Facts What the placeholders stand for. */

const locale = localeFrom(translations);
export const LOCALE = locale.code;
export const DIRECTION = locale.right_to_left ? "rtl" : "ltr";
const RIGHT_TO_LEFT_MARK = "\u200f"; // without it, a list of numbers would run from the left
const RIGHT_TO_LEFT_WORD = /[\p{Script=Hebrew}\p{Script=Arabic}][\p{Letter}\p{Mark}]*/gu;
const BEYOND_ASCII = /\P{ASCII}/u;

/**
 * @param {string} sentence
 * @param {Facts} facts
 */
export const _ = (sentence, facts = {}) => filled(locale.gettext(sentence), facts);

/**
 * A sentence whose form depends on `count`, which also fills the placeholder of that name.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Facts} facts
 */
export function ngettext(one, many, count, facts = {}) {
  return filled(locale.ngettext(one, many, count), { count, ...facts });
}

/**
 * @param {string} sentence
 * @param {Facts} facts
 */
function filled(sentence, facts) {
  return sentence.replace(/\{(\w+)\}/g, (_placeholder, name) => {
    const fact = facts[name];
    if (typeof fact === "number") return number(fact);
    const mayMixDirections = fact !== "" && (locale.right_to_left || BEYOND_ASCII.test(fact));
    return mayMixDirections ? isolated(fact) : fact;
  });
}

/**
 * Text that is set apart, so that its direction of writing does not reorder the sentence around it.
 * @param {string} text
 */
export const isolated = (text) => `\u2068${text}\u2069`;

/** @param {string} text In a right-to-left language, the solver has isolated its words already. */
export const withWordsIsolated = (text) => (locale.right_to_left ? text : text.replace(RIGHT_TO_LEFT_WORD, isolated));

/** @param {number} value */
export const number = (value) => locale.number(value, 0);

/** A number with so many decimals. */
export const rounded = locale.number;

/** @param {number} share */
export const wholePercent = (share) => locale.percent(share, 0);

/**
 * A chance in few digits, which never rounds to none or to all.
 * @param {number} share
 */
export function percent(share) {
  if (share > 0 && share < 0.001) return `<${locale.percent(0.001, 1)}`;
  if (share > 0.999 && share < 1) return `>${locale.percent(0.999, 1)}`;
  const needsDecimal = (share > 0 && share < 0.1) || (share > 0.99 && share < 1);
  return locale.percent(share, needsDecimal ? 1 : 0);
}

const WITH_AND = new Intl.ListFormat(LOCALE);

/**
 * Such as "A and E", for use within a sentence.
 * @param {string[]} items
 */
export const allOf = (items) => WITH_AND.format(items);

/**
 * Such as "proven best, rare". Items that do not apply are left out.
 * @param {unknown[]} items
 */
export function listOf(items) {
  const comma = _("{others}, {next}", { others: "", next: "" }); // Intl's lists end in "and" in most languages
  const shown = items.filter(Boolean).map(String);
  if (!locale.right_to_left || shown.length === 0) return shown.join(comma);
  return RIGHT_TO_LEFT_MARK + shown.map(isolated).join(comma);
}

/**
 * Such as "English · 5 tiles". Those that do not apply are left out. Beside Persian digits, a dot would read as a zero.
 * @param {unknown[]} labels
 */
export function inOneLine(...labels) {
  const shown = labels.filter(Boolean).map(String);
  return locale.right_to_left ? listOf(shown) : shown.map(withWordsIsolated).join(" · ");
}

/**
 * Whole sentences, one after another. Those that do not apply are left out.
 * @param {unknown[]} sentences
 */
export const paragraph = (...sentences) => sentences.filter(Boolean).join(" ");

export const dayOf = locale.day;

/** For text of the bundled data, such as a credit. tools/update_catalogues.py puts that in the catalogues. */
export const translated = locale.gettext;

/**
 * What a language is called wherever the page names it. Equations and Primes have no speakers, and are translated.
 * @param {{ own_name: string }} language
 */
export const nameOfLanguage = ({ own_name }) => translated(own_name);
