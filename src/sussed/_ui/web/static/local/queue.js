// The questions that wait for one worker.

import { Failure, failureFrom } from "../failure.js";
import { SITE } from "./build.js";
import { download } from "./downloads.js";
import { whileLoading } from "./loading.js";
import { WorkerHandle } from "./worker-handle.js";

/** @import { AskOptions } from "../requests.js" */
/** @import { Request } from "./worker-handle.js" */

/**
 * @typedef {object} Work
 * @property {Request} request
 * @property {boolean} [isPreparation] Nobody waits for its reply.
 * @property {(reply: any) => void} resolve
 * @property {(why: unknown) => void} reject
 */

/** @typedef {Work & AskOptions} Job */

const INSTANT_ROUTES = ["typed", "drawing"]; // they go first
const IDLE_MS = 30_000; // after which the worker for long work gives its memory back

export class WorkQueue {
  /** @type {Job[]} */
  #waiting = [];
  /** @type {WorkerHandle | null} */
  #worker = null;
  #isBusy = false;
  #isForLongWork;
  #idleTimer = 0;
  #announceStart = () => {};
  /** @type {Promise<void>} Resolves when a worker has first started. */
  started = new Promise((resolve) => {
    this.#announceStart = resolve;
  });

  /** @param {{ isForLongWork: boolean }} kind */
  constructor({ isForLongWork }) {
    this.#isForLongWork = isForLongWork;
  }

  /**
   * @param {Request} request
   * @param {AskOptions} options
   * @returns {Promise<any>}
   */
  ask(request, options) {
    return new Promise((resolve, reject) => this.#add({ ...options, request, resolve, reject }));
  }

  /**
   * Ask only so that the worker starts, and reads a word list. It replaces any earlier such request that still waits.
   * @param {Request} request
   */
  prepare(request) {
    this.#waiting = this.#waiting.filter((job) => !job.isPreparation);
    this.#add({ request, isPreparation: true, resolve() {}, reject() {} });
  }

  /** @param {Job} job */
  #add(job) {
    this.#waiting.push(job);
    if (!this.#isBusy) this.#work();
  }

  async #work() {
    this.#isBusy = true;
    clearTimeout(this.#idleTimer);
    this.#dropCancelled();
    while (this.#waiting.length > 0) {
      if (this.#worker?.isRunning) await this.#runJob(this.#nextJob(), this.#worker);
      else await this.#startWorker();
      this.#dropCancelled();
    }
    if (this.#isForLongWork) this.#idleTimer = setTimeout(() => this.#worker?.stop(), IDLE_MS);
    this.#isBusy = false;
  }

  #dropCancelled() {
    for (const job of this.#waiting) if (job.signal?.aborted) job.reject(new Failure("cancelled", "busy"));
    this.#waiting = this.#waiting.filter((job) => !job.signal?.aborted);
  }

  #nextJob() {
    const instant = this.#waiting.findIndex((job) => INSTANT_ROUTES.includes(job.request.route));
    return this.#waiting.splice(instant === -1 ? 0 : instant, 1)[0];
  }

  async #startWorker() {
    const worker = new WorkerHandle();
    const { body } = this.#waiting[0].request;
    try {
      // Long work shows its own progress. For other work, the loading bar stays up until the solver has started.
      if (this.#isForLongWork) await worker.start(body);
      else await whileLoading(0, () => worker.start(body));
      this.#worker = worker;
      this.#announceStart();
    } catch (failure) {
      worker.stop();
      for (const job of this.#waiting.splice(0)) job.reject(failure);
    }
  }

  /**
   * A worker hears nothing while it works, so the only way to stop work is to stop the worker. Long work is stopped
   * at once. Other work is likely to end soon, so it may go on for as long as a new worker would take to start.
   * @param {Job} job
   * @param {WorkerHandle} worker
   */
  async #runJob(job, worker) {
    const { request, signal, onProgress } = job;
    let timer = 0;
    const stopSoon = () => {
      timer = setTimeout(() => worker.stop(), this.#isForLongWork ? 0 : worker.msToStart);
    };
    signal?.addEventListener("abort", stopSoon);
    try {
      const { reply, refusal, missing } = await worker.ask(request, onProgress);
      if (refusal) throw failureFrom(refusal);
      if (missing) this.#askAgainWith(missing, job).then(job.resolve, job.reject);
      else job.resolve(reply);
    } catch (failure) {
      job.reject(failure);
    }
    signal?.removeEventListener("abort", stopSoon);
    clearTimeout(timer);
  }

  /**
   * Download a file that the worker lacked, and ask again. Other jobs go on meanwhile.
   * @param {string} path Of a file in the solver's data folder.
   * @param {Job} job
   */
  async #askAgainWith(path, { request, signal, onProgress }) {
    const content = await download(SITE.data[path]);
    return this.ask({ ...request, data: { path, content } }, { signal, onProgress });
  }
}
