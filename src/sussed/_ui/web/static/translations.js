// The language of the page's own sentences. Only sentences.js reads this.

/** @type {string} */
export const LOCALE = "en";

/**
 * Each translation, under its English sentence. One with a count is under the English singular, and has a form for
 * each of the locale's plural categories, such as `one` and `other`. English needs none.
 * @type {Record<string, any>}
 */
export const TRANSLATIONS = {};
