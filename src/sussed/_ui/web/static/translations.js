// The translations in use. They are set before any module that has a sentence is loaded, and last until the page goes.

import { ENGLISH } from "./locale.js";

/** @type {import("./locale.js").Translations & { openings?: Record<string, string> }} */
export let translations = ENGLISH;

/** @param {typeof translations} chosen The site's also have the sentences of the openings, by their English. */
export function setTranslations(chosen) {
  translations = chosen;
}
