// Asking the solver that runs in this browser.
//
// A worker does one thing at a time. So long work has a worker of its own, and play goes on beside it.

import { keyOf } from "../state/questions.js";
import { translations } from "../translations.js";
import { SITE } from "./build.js";
import { download } from "./downloads.js";
import { WorkQueue } from "./queue.js";
import { isSupported, unsupported } from "./support.js";

/** @import { Ask } from "../requests.js" */

const DRAWING_MS = 200; // time for the page to draw the opening advice, before the solver starts

const everyday = new WorkQueue({ isForLongWork: false });
const long = new WorkQueue({ isForLongWork: true });

export const solverStarted = everyday.started;

/**
 * Start the solver and have it read a word list, so that the first real question is answered sooner.
 * @param {{ lang: string, length: number }} list
 */
export function prepareSolver({ lang, length }) {
  everyday.prepare({ route: "drawing", body: { lang, length, top: 0 } });
  // If one of these fails, the question that needs it tries again, and reports the failure.
  for (const path of SITE.lists[`${lang} ${length}`]?.data ?? []) download(SITE.data[path]).catch(() => {});
}

/**
 * The requests that added own lists, by the lists' ids. The worker for long work is given one when it needs it.
 * @type {Map<string, object>}
 */
const uploads = new Map();

/** @type {Ask} */
export async function askInBrowser(route, body, options = {}) {
  if (route === "languages") return SITE.catalogue;
  if (!isSupported()) throw unsupported();
  if (options.onProgress) return long.ask({ route, body, upload: uploads.get(body.own_list) }, options);

  if (route === "lists") {
    const uploaded = await everyday.ask({ route, body }, options);
    uploads.set(uploaded.own_list, body);
    return uploaded;
  }
  const opening = route !== "picture" && (await openingReply(route, body));
  if (!opening) return everyday.ask({ route, body }, options);
  requestAnimationFrame(() => setTimeout(() => prepareSolver(body), DRAWING_MS));
  return opening;
}

/**
 * The reply that was worked out when the site was built, if there is one.
 * @param {string} route
 * @param {any} body
 */
async function openingReply(route, body) {
  const file = body.game ? SITE.games[body.game] : SITE.lists[`${body.lang} ${body.length}`]?.opening;
  if (!file) return undefined;
  const opening = await download(file).catch(() => null); // without it, the solver works the reply out
  const stored = body.date > SITE.dayAfterRecord ? { ...body, date: SITE.dayAfterRecord } : body;
  return opening && JSON.parse(await opening.text(), inLocale)[keyOf({ route, body: stored })];
}

const OPENING_SENTENCES = new Map(Object.entries(translations.openings ?? {}));

/** @type {(key: string, value: any) => unknown} The openings are in English, so that every language can share them. */
const inLocale = (_key, value) => OPENING_SENTENCES.get(value) ?? value;
