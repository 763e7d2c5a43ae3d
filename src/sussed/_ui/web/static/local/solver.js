// Asking the solver that runs in this browser.
//
// A worker does one thing at a time. So long work has a worker of its own, and play goes on beside it.

import { keyOf } from "../state/questions.js";
import { download } from "./downloads.js";
import { WorkQueue } from "./queue.js";
import { SITE } from "./site.js";
import { isSupported, unsupported } from "./support.js";

/** @import { Ask } from "../requests.js" */

const DRAWING_MS = 200; // that the page gets to draw the opening advice, before the solver competes with it

const everyday = new WorkQueue({ isForLongWork: false });
const long = new WorkQueue({ isForLongWork: true });

export const solverStarted = everyday.started;

/**
 * Start the solver and have it read a word list, so that the first real question is answered sooner.
 * @param {{ lang: string, length: number }} list
 */
export function prepareSolver({ lang, length }) {
  everyday.prepare({ route: "drawing", body: { lang, length, top: 0 } });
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

  const reply = (await openingReply(route, body)) ?? (await everyday.ask({ route, body }, options));
  if (route === "lists") uploads.set(reply.own_list, body);
  return reply;
}

/**
 * The reply that was worked out when the site was built, if there is one. Meanwhile the solver gets ready to go on.
 * @param {string} route
 * @param {any} body
 */
async function openingReply(route, body) {
  const { lang, length } = body;
  const list = route === "lists" ? undefined : SITE.lists[`${lang} ${length}`];
  if (!list) return undefined;
  // If one of these fails, the question that needs it says so.
  const opening = await download(list.opening).catch(() => null);
  for (const path of list.data) download(SITE.data[path]).catch(() => {});

  const reply = opening && JSON.parse(await opening.text())[keyOf({ route, body })];
  if (reply) setTimeout(() => prepareSolver(body), DRAWING_MS);
  return reply;
}
