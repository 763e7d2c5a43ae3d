// The address holds the whole game, so reload, back and a copied link all work.

const SINGLE = {
  view: "solve", lang: "en", length: "", list: "", mode: "normal", boards: "1", turns: "", strategy: "best", hide: "",
  guesses: "", answer: "", share: "", opener: "", grown: "", path: "",
};
const REPEATED = { rows: "row", refused: "refused" };

/** What belongs to one set of words, and goes when the words change. */
export const FRESH = { rows: [], refused: [], guesses: "", answer: "", share: "", opener: "", grown: "", path: "" };

export function current() {
  const query = new URLSearchParams(location.search);
  return Object.fromEntries([
    ...Object.entries(SINGLE).map(([name, usual]) => [name, query.get(name) ?? usual]),
    ...Object.entries(REPEATED).map(([name, key]) => [name, query.getAll(key)]),
  ]);
}

export function address(changes) {
  const state = { ...current(), ...changes };
  const query = new URLSearchParams([
    ...Object.entries(SINGLE).filter(([name, usual]) => state[name] !== usual).map(([name]) => [name, state[name]]),
    ...Object.entries(REPEATED).flatMap(([name, key]) => state[name].map((value) => [key, value])),
  ]).toString();
  return query ? `/?${query.replaceAll("%3A", ":").replaceAll("%2C", ",")}` : "/";
}

export function go(changes, { replace = false } = {}) {
  const target = address(changes);
  history[replace || target === location.pathname + location.search ? "replaceState" : "pushState"](null, "", target);
  dispatchEvent(new Event("statechange"));
}

/** A browser may forbid storage, and then nothing is remembered. */
export function remembered(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(name, JSON.stringify(value));
    return JSON.parse(localStorage.getItem(name));
  } catch {
    return value ?? null;
  }
}

const refusedKey = (state) => `refused ${state.list || `${state.lang} ${state.length || 5}`}`;

export const refusedIn = (state) => [...new Set([...(remembered(refusedKey(state)) ?? []), ...state.refused])];

export function setRefused(words) {
  remembered(refusedKey(current()), words);
  go({ refused: words });
}

/** The game, as the API takes it. */
export function gameOf(state) {
  const words = state.list ? { own_list: state.list } : { lang: state.lang, length: Number(state.length || 5) };
  const turns = state.turns === "" ? null : Number(state.turns);
  return { ...words, hard: state.mode === "hard", strict: state.mode === "strict", turns };
}
