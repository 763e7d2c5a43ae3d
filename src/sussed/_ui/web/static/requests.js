// The one way out of the page: a question goes to the solver, and a reply or a Failure comes back.

/** @import { Progress } from "./state/replies.js" */

const POLL_MS = 250;

/** `code`, `facts` and `cause` are the solver's, except for the code "unreachable". */
export class Failure extends Error {
  /**
   * @param {string} message
   * @param {string} code
   * @param {Record<string, string | number>} facts
   * @param {string} [cause]
   */
  constructor(message, code, facts = {}, cause = undefined) {
    super(message);
    this.code = code;
    this.facts = facts;
    this.cause = cause;
  }
}

/**
 * `onProgress` is for long work. Aborting the signal stops the work.
 * @param {string} route
 * @param {object | null} body
 * @param {{ signal?: AbortSignal, onProgress?: (progress: Progress) => void }} options
 * @returns {Promise<any>}
 */
export async function ask(route, body, { signal, onProgress } = {}) {
  if (!onProgress) return send(route, body, signal);
  const ticket = Math.random().toString(36).slice(2);
  const poll = setInterval(async () => {
    const progress = await send(`progress?ticket=${ticket}`, null, signal).catch(() => null);
    if (progress?.total) onProgress(progress);
  }, POLL_MS);
  try {
    return await send(route, { ...body, ticket }, signal);
  } finally {
    clearInterval(poll);
  }
}

/**
 * @param {string} route
 * @param {object | null} body
 * @param {AbortSignal} [signal]
 */
async function send(route, body, signal) {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let response, reply;
  try {
    response = await fetch(`api/${route}`, { ...post, signal });
    reply = await response.json();
  } catch {
    throw new Failure("the solver did not answer. Is sussed serve still running?", "unreachable");
  }
  if (response.ok) return reply;
  throw new Failure(reply?.detail ?? "the solver failed", reply?.code ?? "unreachable", reply?.facts, reply?.cause);
}
