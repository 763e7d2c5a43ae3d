// What tools/build_site.py wrote into the page: where the solver and the word lists are.

/** @typedef {{ url: string, bytes: number }} Download */

/**
 * @typedef {object} Site
 * @property {string} version
 * @property {string} licences The address of their text.
 * @property {string} snapshot The name in the cache for a snapshot of Python's files and memory. The host has no such file.
 * @property {string} worker The address of worker.js.
 * @property {{ lock: object, files: Record<string, Download> }} solver
 * @property {object} catalogue
 * @property {Record<string, Download>} data The long files of the solver's data folder, by path.
 * @property {Record<string, Download>} games The openings of each named game.
 * @property {string} dayAfterRecord Of the Times's answers. Every later day opens with the same words.
 * @property {Record<string, { opening: Download, data: string[] }>} lists By language and length, as in "en 5".
 */

/**
 * It is null in the page that `sussed serve` shows, which then calls nothing in this folder.
 * @type {Site}
 */
export const SITE = JSON.parse(document.getElementById("site")?.textContent ?? "null");
