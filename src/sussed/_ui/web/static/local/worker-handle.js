// A Web Worker that runs the solver, as the page sees it. worker.js is the other side.

import { Failure } from "../failure.js";
import { _ } from "../sentences.js";
import { translations } from "../translations.js";
import { SITE } from "./build.js";
import { forget, keep, kept } from "./cache.js";
import { download } from "./downloads.js";
import { unsupported } from "./support.js";

/** @import { Progress } from "../state/replies.js" */

/**
 * @typedef {object} Request
 * @property {string} route
 * @property {object} body
 * @property {object} [upload] The request that adds the own list that it is about.
 * @property {{ path: string, content: Blob }} [data] A bundled file that the worker was missing.
 */

/** @typedef {{ body: object, data: { path: string, content: Blob }[] }} List A bundled one: its request and files. */

export class WorkerHandle {
  isRunning = false;
  msToStart = 0;
  #isStopped = false;
  #worker = new Worker(SITE.worker, { type: "module" });
  /** @type {(message: any) => void} */
  #receive = () => {};

  constructor() {
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = () => this.stop();
  }

  /** @param {any} body Of the first request, whose word list a new snapshot will hold. */
  async start(body) {
    const { lock, files } = SITE.solver;
    const downloads = Object.entries(files).map(async ([name, file]) => [name, await download(file)]);
    const [contents, snapshot] = await Promise.all([Promise.all(downloads), kept(SITE.snapshot)]);
    const list = snapshot ? undefined : await listFor(body);
    const began = performance.now();
    try {
      const details = { lock, downloads: Object.fromEntries(contents), snapshot, list, translations };
      const newSnapshot = await this.#send("start", details);
      if (newSnapshot) keep(SITE.snapshot, newSnapshot);
    } catch (failure) {
      await forget(SITE.snapshot); // in case that was the cause
      throw failure;
    }
    this.msToStart = performance.now() - began;
    this.isRunning = true;
  }

  /**
   * @param {Request} request
   * @param {(progress: Progress) => void} [onProgress]
   * @returns {Promise<{ reply?: any, refusal?: any, missing?: string }>} As in_browser.py describes it.
   */
  async ask({ route, body, upload, data }, onProgress) {
    if (data) await this.#send("addData", data);
    if (upload) {
      const added = await this.#send("answer", { route: "lists", body: upload });
      if (!added.reply) return added;
    }
    return this.#send("answer", { route, body }, onProgress);
  }

  stop() {
    this.#worker.terminate();
    this.isRunning = false;
    this.#isStopped = true;
    this.#receive({ crash: "stopped" });
  }

  /**
   * @param {string} task One of worker.js's.
   * @param {object} details
   * @param {(progress: Progress) => void} [onProgress]
   * @returns {Promise<any>}
   */
  #send(task, details, onProgress) {
    return new Promise((resolve, reject) => {
      this.#receive = ({ progress, result, crash }) => {
        if (progress) return onProgress?.(progress);
        this.#receive = () => {};
        if (!crash) return resolve(result);
        reject(failureOfCrash(crash, task));
        this.stop();
      };
      if (this.#isStopped) this.#receive({ crash: "stopped" });
      else this.#worker.postMessage({ task, details });
    });
  }
}

/**
 * The solver can start without it, so a failed download is left to the question that needs the list.
 * @param {{ lang?: string, length?: number }} body
 * @returns {Promise<List | undefined>}
 */
async function listFor({ lang, length }) {
  const paths = SITE.lists[`${lang} ${length}`]?.data;
  if (!paths) return undefined;
  const files = paths.map(async (path) => ({ path, content: await download(SITE.data[path]) }));
  const data = await Promise.all(files).catch(() => null);
  return data ? { body: { lang, length, top: 0 }, data } : undefined;
}

/**
 * @param {string} crash
 * @param {string} task
 */
function failureOfCrash(crash, task) {
  if (crash === "unsupported") return unsupported();
  if (crash !== "memory") return new Failure(_("The solver failed. Your game is kept."), "unreachable");
  if (task === "start") return new Failure(_("There is too little memory to start. Close some tabs."), "unreachable");
  return new Failure(_("This needs more memory than the browser has. The command line can do more."), "too_large");
}
