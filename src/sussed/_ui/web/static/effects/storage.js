// What the browser remembers. docs/web.md lists the names. Users' browsers hold them, so never rename one.

import { noteStorageKept } from "../actions/journal.js";
import { takeStored } from "../actions/opening.js";
import { LOCALE } from "../sentences.js";
import { queryOfGame } from "../state/address.js";
import { replyTo } from "../state/questions.js";
import { act, current, watch } from "../store.js";
import { read, readAll, write } from "./web-storage.js";

/** @import { Entry } from "../state/journal.js" */
/** @import { State } from "../state/state.js" */

let isFromOtherTab = false;
/** @type {State["options"]} As they were last read or written. */
let storedChoice = null;

export const stored = () => ({ ...storedOptions(), ...storedCollections(), ...storedInTab() });

export const unloaded = () => read("sessionStorage", "unloaded");

export function keepInStorage() {
  addEventListener("storage", () => {
    isFromOtherTab = true;
    act(takeStored, storedCollections());
    isFromOtherTab = false;
  });
  storedChoice = current().options;
  watch(store);
  noteWhenTold(navigator.storage?.persisted?.());
  addEventListener("pagehide", () => {
    const { game, steps } = current();
    const lastForgetting = steps.findLastIndex(({ before }) => before.lists); // that file goes with the page
    const left = { address: queryOfGame(game), steps: steps.slice(lastForgetting + 1), locale: LOCALE };
    write("sessionStorage", "unloaded", left);
  });
}

/** @param {Promise<boolean> | undefined} promise The browser's word on whether it will keep the storage. */
const noteWhenTold = (promise) => promise?.then((isKept) => act(noteStorageKept, isKept)).catch(() => {});

/** @returns {Partial<State>} */
function storedOptions() {
  const options = read("localStorage", "options");
  const theme = read("localStorage", "theme");
  return {
    options: typeof options === "string" ? options : null,
    hidesAlways: read("localStorage", "hide") === true,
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
    journal: games.filter(isEntry),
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
  if (isFromOtherTab) return;
  for (const name of /** @type {const} */ (["theme", "contrast"])) {
    if (state[name] !== before[name]) write("localStorage", name, state[name]);
  }
  if (state.hidesAlways !== before.hidesAlways) write("localStorage", "hide", state.hidesAlways);
  // Offline, a language may turn out not to be on the device, and the next visit must not start with that.
  if (state.options !== storedChoice && (navigator.onLine || replyTo(state, "layout"))) {
    storedChoice = state.options;
    write("localStorage", "options", state.options ?? undefined);
  }
  writeChanges("refused ", state.refused, before.refused);
  writeChanges("past ", state.past, before.past);
  if (state.journal !== before.journal) writeChanges("game ", byId(state.journal), byId(before.journal));
  if (state.journal.length > before.journal.length) noteWhenTold(navigator.storage?.persist?.());

  for (const name of /** @type {const} */ (["text", "drafts"])) {
    if (state[name] !== before[name]) write("sessionStorage", name, state[name]);
  }
  for (const name of /** @type {const} */ (["tree", "comparison"])) {
    const reply = state.replies[name];
    if (reply?.value && reply !== before.replies[name]) write("sessionStorage", name, reply);
  }
}

/** @param {Entry[]} games */
const byId = (games) => Object.fromEntries(games.map((game) => [game.id, game]));

/** @param {unknown} value */
const isListOfText = (value) => Array.isArray(value) && value.every((each) => typeof each === "string");

/** @param {any} entry Of version 1 or 2. */
function isEntry(entry) {
  if (!isListOfText([entry?.id, entry?.address])) return false;
  if (entry.version === 1) return entry.address.includes("row=") && !Number.isNaN(Date.parse(entry.ended));
  return entry.version === 2 && isListOfText([entry.played?.ended, entry.played?.rows?.[0]?.colours]);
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
