// Getting a file of the site: from the browser's cache, or else from the host, and then keeping it for use offline.

import { Failure } from "../failure.js";
import { _ } from "../sentences.js";
import { SITE } from "./build.js";
import { keep, kept } from "./cache.js";
import { whileLoading } from "./loading.js";

/** @import { Download } from "./build.js" */

const STALLED_MS = 30_000; // without a byte

/** @type {Map<string, Promise<Blob>>} */
const asked = new Map();

/**
 * Those who ask for one file share one download. If it fails, the next to ask starts another.
 * @param {Download} file
 */
export function download(file) {
  const getting = asked.get(file.url) ?? get(file);
  asked.set(file.url, getting);
  getting.catch(() => asked.delete(file.url));
  return getting;
}

/** @param {Download} file */
function downloadFailure(file) {
  const isSolver = Object.values(SITE.solver.files).includes(file);
  const isList = !isSolver && file !== SITE.data["chardet.zip"];
  const failure = (/** @type {string} */ text) => new Failure(text, "unreachable", isList ? { option: "lang" } : {});
  if (navigator.onLine) return failure(_("A download failed. What you have entered is kept."));
  if (isSolver) return failure(_("You are offline, and the solver is not on your device yet."));
  if (isList) return failure(_("You are offline, and this word list is not on your device yet."));
  return failure(_("You are offline, and what reads your own files is not on your device yet."));
}

/** @param {Download} file */
async function get(file) {
  const earlier = await kept(file.url);
  if (earlier) return earlier;
  const content = await whileLoading(file.bytes, (report) => fetchWhole(file, report));
  await keep(file.url, content);
  return content;
}

/**
 * @param {Download} file
 * @param {(bytes: number) => void} report
 */
async function fetchWhole(file, report) {
  const controller = new AbortController();
  const giveUpLater = () => setTimeout(() => controller.abort(), STALLED_MS);
  let timer = giveUpLater();
  try {
    const response = await fetch(file.url, { signal: controller.signal });
    if (response.status === 404) throw new Failure(_("This page has a new version. Your game is kept."), "outdated");
    if (!response.ok || !response.body) throw downloadFailure(file);

    const reader = response.body.getReader();
    const chunks = [];
    let bytes = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      bytes += read.value.length;
      report(Math.min(bytes, file.bytes));
      clearTimeout(timer);
      timer = giveUpLater();
    }
    if (bytes !== file.bytes) throw downloadFailure(file); // it was cut short, or is some other file
    return new Blob(chunks);
  } catch (error) {
    throw error instanceof Failure ? error : downloadFailure(file);
  } finally {
    clearTimeout(timer);
  }
}
