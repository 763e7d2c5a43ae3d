// What the browser remembers. docs/web.md lists the names. Users' browsers hold them, so never rename one.

import { takeStored } from "../actions/opening.js";
import { queryOfGame } from "../state/address.js";
import { oldestFirst } from "../state/history.js";
import { act, current, watch } from "../store.js";

/** @import { FinishedGame } from "../state/history.js" */
/** @import { State } from "../state/state.js" */

/** @typedef {"localStorage" | "sessionStorage"} Place The second lasts only as long as the tab. */

export const stored = () => ({ ...storedOptions(), ...storedCollections(), ...storedInTab() });

export const unloaded = () => read("sessionStorage", "unloaded");

export function keepInStorage() {
  addEventListener("storage", () => act(takeStored, storedCollections())); // another tab has changed them
  watch(store);
  addEventListener("pagehide", () => {
    const { game, entering, steps } = current();
    write("sessionStorage", "unloaded", { address: queryOfGame(game), entering, steps });
  });
}

/** @returns {Partial<State>} */
function storedOptions() {
  const options = read("localStorage", "options");
  const theme = read("localStorage", "theme");
  return {
    options: typeof options === "string" ? options : "",
    hide: read("localStorage", "hide") === true,
    theme: ["light", "dark"].includes(theme) ? theme : "auto",
    contrast: Boolean(read("localStorage", "contrast") ?? matchMedia("(prefers-contrast: more)").matches),
  };
}

/** @returns {Partial<State>} */
function storedCollections() {
  const games = readAll("game ").map(([, game]) => game);
  return {
    refused: Object.fromEntries(readAll("refused ").filter(([, words]) => isListOfText(words))),
    past: Object.fromEntries(readAll("past ").filter(([, text]) => typeof text === "string")),
    history: oldestFirst(games.filter(isFinishedGame)),
  };
}

/** @returns {Partial<State>} */
function storedInTab() {
  const replies = { tree: read("sessionStorage", "tree"), comparison: read("sessionStorage", "comparison") };
  return { replies, text: read("sessionStorage", "text") ?? "", drafts: read("sessionStorage", "drafts") ?? {} };
}

/**
 * Only what has changed is written, so that two tabs do not undo each other's work.
 * @param {State} state
 * @param {State} before
 */
function store(state, before) {
  for (const name of /** @type {const} */ (["theme", "contrast", "hide", "options"])) {
    if (state[name] !== before[name]) write("localStorage", name, state[name]);
  }
  writeChanges("refused ", state.refused, before.refused);
  writeChanges("past ", state.past, before.past);
  if (state.history !== before.history) writeChanges("game ", byId(state.history), byId(before.history));

  for (const name of /** @type {const} */ (["text", "drafts"])) {
    if (state[name] !== before[name]) write("sessionStorage", name, state[name]);
  }
  for (const name of /** @type {const} */ (["tree", "comparison"])) {
    const reply = state.replies[name];
    if (reply?.value && reply !== before.replies[name]) write("sessionStorage", name, reply);
  }
}

/** @param {FinishedGame[]} games */
const byId = (games) => Object.fromEntries(games.map((game) => [game.id, game]));

/** @param {unknown} value */
const isListOfText = (value) => Array.isArray(value) && value.every((each) => typeof each === "string");

/** @param {any} game */
function isFinishedGame(game) {
  return game?.version === 1 && isListOfText([game.id, game.ended, game.address]) && isListOfText(game.words);
}

/**
 * @param {string} prefix
 * @param {Record<string, unknown>} now
 * @param {Record<string, unknown>} before
 */
function writeChanges(prefix, now, before) {
  for (const name of Object.keys({ ...before, ...now })) {
    if (now[name] !== before[name]) write("localStorage", prefix + name, now[name]);
  }
}

// A browser may forbid storage, or have no room left. The page then works on, and remembers nothing.

/**
 * @param {Place} place
 * @param {string} name
 */
function read(place, name) {
  try {
    return JSON.parse(window[place].getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} prefix
 * @returns {[string, any][]} The rest of each name that has it, and its value.
 */
function readAll(prefix) {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(prefix));
    return names.map((name) => [name.slice(prefix.length), read("localStorage", name)]);
  } catch {
    return [];
  }
}

/**
 * @param {Place} place
 * @param {string} name
 * @param {unknown} value Undefined removes it.
 */
function write(place, name, value) {
  try {
    if (value === undefined) window[place].removeItem(name);
    else window[place].setItem(name, JSON.stringify(value));
  } catch {
    // See above.
  }
}
