// A language of sussed's own sentences. The page words its own with it, and so does the solver in a browser, to which
// it stands for the `Locale` of _sentences/locale.py. That is why two of its names are written as in Python.

/**
 * A catalogue, as _locales/translated.py sends it.
 * @typedef {object} Translations
 * @property {string} code
 * @property {string} numerals Such as "latn".
 * @property {boolean} rightToLeft
 * @property {Record<string, any>} sentences By their English. One with a count is under the English singular, and has
 *   a form for each plural category, such as `one` and `other`.
 */

/** @type {Translations} */
export const ENGLISH = { code: "en", numerals: "latn", rightToLeft: false, sentences: {} };

/** @param {Translations} translations */
export function localeFrom({ code, numerals: numberingSystem, rightToLeft, sentences }) {
  const plurals = new Intl.PluralRules(code);
  const byEnglish = new Map(Object.entries(sentences));
  // The page's English is British, which puts the day first.
  const days = new Intl.DateTimeFormat(code === "en" ? "en-GB" : code, { dateStyle: "medium", numberingSystem });
  /** @type {Record<string, Intl.NumberFormat>} Making one takes far longer than using it. */
  const formats = {};

  /** @type {(style: "decimal" | "percent") => (value: number, decimals: number) => string} */
  const writer = (style) => (value, decimals) => {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    formats[style + decimals] ??= new Intl.NumberFormat(code, { style, numberingSystem, ...digits });
    return formats[style + decimals].format(value);
  };

  return {
    code,
    right_to_left: rightToLeft,
    isolates_facts: rightToLeft,
    /** @type {(text: string) => string} */
    gettext: (text) => byEnglish.get(text) ?? text,
    /** @type {(one: string, many: string, count: number) => string} */
    ngettext: (one, many, count) => byEnglish.get(one)?.[plurals.select(count)] ?? (count === 1 ? one : many),
    number: writer("decimal"),
    percent: writer("percent"),
    /** @param {string} day Such as 2026-02-01. */
    day: (day) => days.format(new Date(`${day}T12:00`)),
  };
}
