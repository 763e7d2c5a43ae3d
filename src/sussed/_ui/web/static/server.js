// Asking the solver that `sussed serve` runs.

import { Failure, failureFrom } from "./failure.js";
import { _, LOCALE } from "./sentences.js";

/** @import { Ask } from "./requests.js" */

const POLL_MS = 250;

/** @type {Ask} */
export async function askServer(route, body, { signal, onProgress } = {}) {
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
    response = await fetch(inLocale(`api/${route}`), { ...post, signal });
    reply = await response.json();
  } catch {
    throw new Failure(_("The solver did not answer. Is sussed serve still running?"), "unreachable");
  }
  if (response.ok) return reply;
  throw failureFrom(reply);
}

/** @param {string} address */
const inLocale = (address) =>
  LOCALE === "en" ? address : `${address}${address.includes("?") ? "&" : "?"}locale=${LOCALE}`;
