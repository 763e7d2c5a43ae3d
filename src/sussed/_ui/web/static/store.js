// Holds the one state. It changes only through `act`, and every watcher then sees the old and the new.

import { initialState } from "./state/state.js";

/** @import { State } from "./state/state.js" */
/** @typedef {(state: State, before: State) => void} Watcher */

let state = initialState();
/** @type {Watcher[]} */
const watchers = [];
/** @type {((state: State) => State)[]} */
const queue = [];

export const current = () => state;

/** @param {Watcher} watcher */
export function watch(watcher) {
  watchers.push(watcher);
  watcher(state, state);
}

/**
 * Apply an action: a function from `actions/`, which takes the state and returns the next.
 * An action that a watcher causes waits its turn, so that all watchers see the states in one order.
 * @template {unknown[]} Details
 * @param {(state: State, ...details: Details) => State} action
 * @param {Details} details
 */
export function act(action, ...details) {
  queue.push((before) => action(before, ...details));
  if (queue.length > 1) return;
  try {
    for (const change of queue) {
      const before = state;
      state = change(before);
      if (state !== before) for (const watcher of watchers) watcher(state, before);
    }
  } finally {
    queue.length = 0;
  }
}
