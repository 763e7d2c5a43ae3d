// Long work that is under way.

import { SITE } from "../local/build.js";
import { number } from "../sentences.js";
import { failureOf, isAwaited } from "../state/questions.js";
import { button, failureView } from "./controls.js";
import { el } from "./dom.js";
import { loadingText } from "./site.js";

/** @import { State } from "../state/state.js" */

/**
 * How long work stands: its progress with a way to cancel it, or why it failed.
 * @param {State} state
 * @param {"tree" | "comparison"} name
 * @param {() => void} cancel
 */
export function workView(state, name, cancel) {
  if (!isAwaited(state, name)) return failureView(failureOf(state, name));
  const progress = state.progress[name];
  const bar = progress ? { id: `${name}-progress`, max: progress.total, value: progress.done } : {};
  const text = progress
    ? `${number(progress.done)} of ${number(progress.total)} ${progress.unit}.`
    : beforeStart(state, name);
  return el(
    "div",
    {},
    el("div", { class: "line" }, el("progress", { "aria-label": "Progress", ...bar }), button("Cancel", cancel)),
    el("p", { class: "quiet" }, text, " It goes on if you look at another view."),
  );
}

/**
 * With no server, the solver may still be loading, and it does one piece of long work at a time.
 * @param {State} state
 * @param {"tree" | "comparison"} name
 */
function beforeStart(state, name) {
  if (state.loading) return loadingText(state.loading);
  const other = name === "tree" ? "comparison" : "tree";
  return SITE && isAwaited(state, other) && state.progress[other] ? `Waiting for the ${other}.` : "Starting…";
}
