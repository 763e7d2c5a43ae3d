// The address holds the game, so that reload, Back and a copied link all work.
// Saved links use these parameters, so never rename one.

import { MODES, MOST_BOARDS, UNNAMED, UNPLAYED, USUAL_GAME, usualGame } from "./game.js";
import { parsed, written } from "./rows.js";
import { refusedIn, VIEWS } from "./state.js";

/** @import { Game } from "./game.js" */
/** @import { NamedGame } from "./replies.js" */
/** @import { State } from "./state.js" */

const NO_DATE = "none"; // in a game that usually has one

/**
 * Such as "?row=crane:bbybg". Whatever is as usual is left out, so it may be empty.
 * @param {State} state
 */
export function queryOf(state) {
  const { review, explore } = state;
  return joined([
    ["view", state.view === "solve" ? "" : state.view],
    ...gameParameters(state.game),
    ...refusedIn(state).map((word) => ["refused", word]),
    ["hide", state.hide ? "1" : ""],
    ["guesses", review.guesses],
    ["answer", review.answer],
    ["share", review.share],
    ["opener", explore.opener],
    ["grown", explore.grown ? "1" : ""],
    ["path", explore.path.join(",")],
    ["compare", explore.rivals.join(",")],
    ["sample", explore.sample ? `${explore.sample}` : ""],
  ]);
}

/** @param {Game} game */
export const queryOfGame = (game) => joined(gameParameters(game));

/**
 * The options that tomorrow's game starts with. A chosen day is for one game only.
 * @param {Game} game
 */
export function queryOfOptions(game) {
  return queryOfGame({ ...game, ...UNPLAYED, turns: null, strategy: USUAL_GAME.strategy, date: game.date && "today" });
}

/** @param {Game} game */
function gameParameters(game) {
  /** @type {(keyof Game)[]} */
  const names = ["lang", "length", "list", "mode", "boards", "turns", "strategy", "vocabulary", "date"];
  names.push("pattern", "with", "without");
  const { weights, ...reading } = game.reading;
  const usual = usualGame(game.named);
  /** @param {keyof Game} name */
  const isWritten = (name) => (name === "length" ? game.namesLength : game[name] !== usual[name]);
  return [
    ["game", game.named.name],
    ...names.filter(isWritten).map((name) => [name, name === "date" ? game.date || NO_DATE : `${game[name]}`]),
    ["first_letter", game.firstLetter],
    ...Object.entries(reading),
    ["weights", weights ? "1" : ""],
    ...written([...game.rows, ...game.entering]).map((row, at) => [at < game.rows.length ? "row" : "entering", row]),
    ...game.rows.map(({ doubt }, at) => ["doubt", doubt ? [at + 1, ...doubt.choices].join(" ") : ""]),
  ];
}

/** @param {string[][]} parameters */
function joined(parameters) {
  const query = new URLSearchParams(parameters.filter(([, value]) => value)).toString();
  return query && `?${query.replaceAll("%3A", ":").replaceAll("%2C", ",").replaceAll("%3F", "?")}`;
}

/**
 * What an address says. Where a number or a name makes no sense, the usual one stands in.
 * @param {string} search
 * @param {NamedGame[]} games The catalogue's.
 */
export function readAddress(search, games) {
  const query = new URLSearchParams(search);
  /** @param {string} name */
  const text = (name) => query.get(name) ?? "";
  /** @param {string} name */
  const list = (name) => text(name).split(",").filter(Boolean);
  /** @type {(name: string, least: number, most: number) => number | null} */
  const number = (name, least, most) => {
    const value = /^\d+$/.test(text(name)) ? Number(text(name)) : -1;
    return value >= least && value <= most ? value : null;
  };

  const usual = usualGame(games.find(({ name }) => name === text("game").toLowerCase()) ?? UNNAMED);
  const rows = query.getAll("row");
  const boardsOfRows = rows[0]?.split(":").at(-1)?.split(",").length ?? usual.boards;
  const boards = number("boards", 1, MOST_BOARDS) ?? Math.min(boardsOfRows, MOST_BOARDS);
  const length = number("length", 2, 20);
  /** @param {number} row */
  const doubtOf = (row) => {
    const doubt = query.getAll("doubt").find((each) => each.startsWith(`${row} `));
    return doubt ? { choices: doubt.split(" ").slice(1) } : undefined;
  };
  /** @type {Game} */
  const game = {
    ...UNPLAYED,
    id: "",
    named: usual.named,
    lang: text("lang") || usual.lang,
    length: length ?? usual.length,
    namesLength: length !== null,
    list: text("list"),
    reading: {
      rules: text("rules"),
      tiles: text("tiles"),
      encoding: text("encoding"),
      column: text("column"),
      weights: Boolean(text("weights")),
      weight_column: text("weight_column"),
    },
    mode: MODES.includes(text("mode")) ? text("mode") : usual.mode,
    boards,
    turns: number("turns", 0, 100),
    usualTurns: USUAL_GAME.usualTurns,
    strategy: text("strategy") || USUAL_GAME.strategy,
    vocabulary: text("vocabulary"),
    date: text("date") === NO_DATE ? "" : text("date") || usual.date,
    firstLetter: text("first_letter"),
    pattern: text("pattern"),
    with: text("with"),
    without: text("without"),
    refused: query.getAll("refused"),
    rows: parsed(rows, boards).map((row, at) => ({ ...row, doubt: doubtOf(at + 1) })),
    entering: parsed(query.getAll("entering"), boards),
  };
  return {
    game,
    view: VIEWS.includes(text("view")) ? text("view") : "solve",
    hide: Boolean(text("hide")),
    review: {
      guesses: text("guesses"),
      answer: text("answer"),
      share: text("share"),
    },
    explore: {
      opener: text("opener"),
      grown: Boolean(text("grown")),
      path: list("path"),
      rivals: list("compare"),
      sample: number("sample", 1, 10_000) ?? 0,
    },
    namesNoGame: [...query.keys()].every((name) => name === "view" || name === "locale"),
  };
}
