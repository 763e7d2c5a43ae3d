// Calling the server.

import { el, number, show } from "./dom.js";

export async function call(route, body, signal) {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let response, reply;
  try {
    response = await fetch(`/api/${route}`, { ...post, signal });
    reply = await response.json();
  } catch (error) {
    throw signal?.aborted ? error : new Error("the server does not answer; is sussed serve still running?");
  }
  signal?.throwIfAborted();
  if (!response.ok) throw new Error(reply.detail);
  return reply;
}

/** Gives a new signal on each call and aborts the last, so that a slow reply never replaces a newer one. */
export function latest() {
  let controller;
  return () => {
    controller?.abort();
    controller = new AbortController();
    return controller.signal;
  };
}

/** Long work, with a progress bar and a Cancel button in `place`. Null if it was cancelled or failed. */
export async function callLong(route, body, place, superseded) {
  const ticket = Math.random().toString(36).slice(2);
  const cancelled = new AbortController();
  const signal = AbortSignal.any([superseded, cancelled.signal]);
  const bar = el("progress", { "aria-label": "Progress" });
  const status = el("p", { class: "quiet" }, "Starting…");
  show(place, el("div", { class: "line" }, bar, el("button", { onclick: () => cancelled.abort() }, "Cancel")), status);
  const poll = setInterval(async () => {
    const { done, total, unit } = await call(`progress?ticket=${ticket}`).catch(() => ({}));
    if (!total) return;
    Object.assign(bar, { max: total, value: done });
    status.textContent = `${number(done)} of ${number(total)} ${unit}`;
  }, 250);
  try {
    return await call(route, { ...body, ticket }, signal);
  } catch (problem) {
    const ending = signal.aborted ? el("p", { role: "status" }, "Cancelled.") : el("p", { role: "alert", class: "failed" }, problem.message);
    if (!superseded.aborted) show(place, ending);
    return null;
  } finally {
    clearInterval(poll);
  }
}
