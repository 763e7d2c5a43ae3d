// Sentences, numbers, lists and dates in the player's language.
//
// Write each sentence whole where it is used, as a plain string with named placeholders. Babel extracts the calls of
// `_` and `ngettext`, but none that stands inside a template string.

import { LOCALE, TRANSLATIONS } from "./translations.js";

export { LOCALE };

/** @typedef {Record<string, string | number>} Facts What the placeholders stand for. */

const PLURALS = new Intl.PluralRules(LOCALE);
const NUMBERS = new Intl.NumberFormat(LOCALE);
const BEYOND_ASCII = /\P{ASCII}/u;

/**
 * @param {string} sentence
 * @param {Facts} facts
 */
export const _ = (sentence, facts = {}) => filled(TRANSLATIONS[sentence] ?? sentence, facts);

/**
 * A sentence whose form depends on `count`, which also fills the placeholder of that name.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Facts} facts
 */
export function ngettext(one, many, count, facts = {}) {
  const english = count === 1 ? one : many;
  return filled(TRANSLATIONS[one]?.[PLURALS.select(count)] ?? english, { count, ...facts });
}

/**
 * @param {string} sentence
 * @param {Facts} facts
 */
function filled(sentence, facts) {
  return sentence.replace(/\{(\w+)\}/g, (_placeholder, name) => {
    const fact = facts[name];
    if (typeof fact === "number") return number(fact);
    const mayMixDirections = BEYOND_ASCII.test(sentence + fact);
    return mayMixDirections ? isolated(fact) : fact;
  });
}

/**
 * Text that is set apart, so that its direction of writing does not reorder the sentence around it.
 * @param {string} text
 */
export const isolated = (text) => `\u2068${text}\u2069`;

/** @param {number} value */
export const number = (value) => NUMBERS.format(value);

/**
 * @param {number} value
 * @param {number} digits After the point.
 * @param {"decimal" | "percent"} style
 */
export function rounded(value, digits, style = "decimal") {
  return value.toLocaleString(LOCALE, { style, minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/**
 * A chance in few digits, which never rounds to none or to all.
 * @param {number} share
 */
export function percent(share) {
  if (share > 0 && share < 0.001) return `<${rounded(0.001, 1, "percent")}`;
  if (share > 0.999 && share < 1) return `>${rounded(0.999, 1, "percent")}`;
  const needsDecimal = (share > 0 && share < 0.1) || (share > 0.99 && share < 1);
  return rounded(share, needsDecimal ? 1 : 0, "percent");
}

const WITH_AND = new Intl.ListFormat(LOCALE);
const WITH_COMMAS = new Intl.ListFormat(LOCALE, { style: "narrow" });

/**
 * Such as "A and E", for use within a sentence.
 * @param {string[]} items
 */
export const allOf = (items) => WITH_AND.format(items);

/**
 * Such as "proven best, rare". Items that do not apply are left out.
 * @param {unknown[]} items
 */
export const listOf = (items) => WITH_COMMAS.format(/** @type {string[]} */ (items.filter(Boolean)));

/**
 * Whole sentences, one after another. Those that do not apply are left out.
 * @param {unknown[]} sentences
 */
export const paragraph = (...sentences) => sentences.filter(Boolean).join(" ");

// The page's English is British, which puts the day first.
const DAYS = new Intl.DateTimeFormat(LOCALE === "en" ? "en-GB" : LOCALE, { dateStyle: "medium" });

/** @param {string} day Such as 2026-02-01. */
export const dayOf = (day) => DAYS.format(new Date(`${day}T12:00`));
