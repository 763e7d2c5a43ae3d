// The translations in use. They are set before any module that has a sentence is loaded, and last until the page goes.

import { ENGLISH } from "./locale.js";

/** @type {import("./locale.js").Translations & { openings?: Record<string, string> }} */
export let translations = ENGLISH;

/** @param {typeof translations} chosen On the site, they also translate the prepared openings. */
export function setTranslations(chosen) {
  translations = chosen;
}
