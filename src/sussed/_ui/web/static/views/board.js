// The boards. Each has room for its rows from the start, so that nothing beneath it moves.

import { tapTile } from "../actions/colouring.js";
import { cancelEdit, refuse, removeRow, startEdit } from "../actions/words.js";
import { _ } from "../sentences.js";
import { limitOf } from "../state/game.js";
import { failureOf, rowAtFault, waitsWithBadWord } from "../state/questions.js";
import { boardsInPlay, isWon, shownColours, solvedAt, UNSET, waitingBoards } from "../state/rows.js";
import { doubtAt, facesOf, lengthOf, lengthOfRow, rowsOnBoard, waitingAt, waitingRow } from "../state/state.js";
import { splitEntry } from "../state/typed-colours.js";
import { act } from "../store.js";
import { moveByArrows } from "./arrows.js";
import { button } from "./controls.js";
import { classes, el, indices } from "./dom.js";
import { directionOf, directionOfBoards } from "./tiles.js";
import { COLOUR_NAMES } from "./wording.js";

/** @import { Row } from "../state/rows.js" */
/** @import { State } from "../state/state.js" */

const USUAL_ROWS = 6;
const RECENT_ROWS = 3; // of each board, where boards stand above one another
const TILES_ACROSS = 10; // that fit across a phone's screen

/**
 * What every row of one drawing needs.
 * @typedef {object} Scene
 * @property {State} state
 * @property {Row[]} rows
 * @property {number} length
 * @property {string} dir
 * @property {boolean} isSeveral
 * @property {number | null} faultyRow The index of the row that the advice cannot take.
 * @property {{ row: number, board: number }} tabStop
 */

/** @param {State} state */
export function boardsView(state) {
  const rows = rowsOnBoard(state);
  const boards = indices(state.game.boards);
  const last = waitingAt(state) ?? rows.length - 1;
  const firstInPlay = boardsInPlay(rows, last)[0] ?? 0;
  /** @type {Scene} */
  const scene = {
    state,
    rows,
    length: Math.max(lengthOf(state), lengthOfRow(state, splitEntry(state.text).word || state.text.trim())),
    dir: directionOf(state),
    isSeveral: boards.length > 1,
    faultyRow: rowAtFault(failureOf(state, "newRowCheck") ?? failureOf(state, "advice")),
    tabStop: { row: last, board: waitingBoards(rows, last)[0] ?? firstInPlay },
  };
  const scrollsWithNoTile = scene.isSeveral && rows.length === 0; // so the keyboard needs another way in
  const props = {
    id: "boards",
    class: classes(scene.isSeveral && "several", scene.length > TILES_ACROSS && "long"),
    role: "group",
    "aria-label": _("Board. The arrow keys move between tiles, and Space changes a colour."),
    tabindex: scrollsWithNoTile ? 0 : null,
    dir: directionOfBoards(state),
    "--length": scene.length,
    onkeydown: moveByArrows,
  };
  return el("div", props, ...boards.map((board) => (scene.isSeveral ? oneOfSeveral(scene, board) : onlyBoard(scene))));
}

/**
 * Among many boards, bring the next to be coloured into view. That follows a new row or typed colours, never a tap.
 * @param {State} state
 * @param {State} before
 */
export function scrollToNextBoard(state, before) {
  const hasNewRow = rowsOnBoard(state).length > rowsOnBoard(before).length;
  const hasTypedColours = state.justColoured && !before.justColoured;
  if (state.game.boards === 1 || !(hasNewRow || hasTypedColours)) return;
  document.querySelector(".tile[tabindex='0']")?.closest(".board")?.scrollIntoView({ block: "nearest" });
}

/** @param {Scene} scene */
function onlyBoard(scene) {
  const { state, rows } = scene;
  const room = Math.min(limitOf(state.game) || USUAL_ROWS, USUAL_ROWS);
  const hasNextRow = state.text !== "" || rows.length < limitOf(state.game);
  const needed = hasNextRow ? rows.length + 1 : rows.length;
  const lines = indices(Math.max(room, needed)).map((at) => {
    if (at >= rows.length) return line(scene, at, emptyTiles(scene, at), "");
    return line(scene, at, playedTiles(scene, at, 0), at > solvedAt(rows, 0) ? "after-win" : "");
  });
  return el("div", { class: "board" }, lines);
}

/**
 * A solved board folds once the next row is played, and never under the tap that solves it.
 * @param {Scene} scene
 * @param {number} board
 */
function oneOfSeveral(scene, board) {
  const { rows, state } = scene;
  const win = solvedAt(rows, board);
  const isFolded = win < rows.length - 1;
  const room = roomOnEach(scene);
  const withNextRow = room > 1 ? rows.length + 1 : rows.length;
  const count = isFolded ? win + 1 : Math.max(room, withNextRow);
  const inUse = [state.editing?.row, scene.tabStop.row, doubtAt(state)];
  const firstShown = isFolded ? win : count - room;
  const lines = indices(count).map((at) => {
    if (at < firstShown && !inUse.includes(at) && !state.open.allRows) return null;
    return line(scene, at, at < rows.length ? playedTiles(scene, at, board) : emptyTiles(scene, at), "");
  });
  const facts = { board: board + 1 };
  const title = win < Infinity ? _("Board {board} ✓ solved", facts) : _("Board {board}", facts);
  return el("div", { class: classes("board", isFolded && "folded") }, el("h2", {}, title), lines);
}

/**
 * The rows that each of several boards shows. On a phone, Octordle's all fit only with one each.
 * @param {Scene} scene
 */
function roomOnEach({ state, length }) {
  const lines = Math.ceil((state.game.boards * length) / TILES_ACROSS);
  if (lines === 1) return USUAL_ROWS;
  return lines > 2 && matchMedia("(max-width: 36rem)").matches ? 1 : RECENT_ROWS;
}

/**
 * @param {Scene} scene
 * @param {number} at
 * @param {import("./dom.js").Described} tiles
 * @param {string} look
 */
function line(scene, at, tiles, look) {
  const { state, isSeveral } = scene;
  const isEdited = state.editing?.row === at;
  const isFaulty = scene.faultyRow === at || Boolean(scene.rows[at]?.doubt);
  const props = { class: classes("row", look, isEdited && "edited", isFaulty && "faulty") };
  if (isSeveral) return el("div", props, tiles);
  const isChecked = at < state.game.rows.length;
  const waits = isChecked && waitingBoards(scene.rows, at).length > 0 && at === scene.rows.length - 1;
  const tabindex = -1; // the arrows reach them
  return el(
    "div",
    props,
    el("span", { class: "beside" }, waits && dropButton(state, "✕", { class: "small", tabindex })),
    tiles,
    el("span", { class: "beside" }, at < scene.rows.length && editButton(state, at, "✎", { class: "small", tabindex })),
  );
}

/**
 * For the last row, while it waits. A bad word is only removed, as it may be a good one in a later game.
 * @param {State} state
 * @param {string} label
 * @param {Record<string, any>} props
 */
export function dropButton(state, label, props) {
  const rows = rowsOnBoard(state);
  if (!waitsWithBadWord(state)) return refuseButton(rows[rows.length - 1].word, label, props);
  const name = _("Remove row {row}", { row: rows.length });
  return button(label, () => act(removeRow, rows.length - 1), { "aria-label": name, title: name, ...props });
}

/**
 * @param {string} word
 * @param {string} label
 * @param {Record<string, any>} props
 */
export function refuseButton(word, label, props) {
  const name = _("My game refused {word}", { word });
  return button(label, () => act(refuse, word), { "aria-label": name, title: name, ...props });
}

/**
 * @param {State} state
 * @param {number} at
 * @param {string} label
 * @param {Record<string, any>} props
 */
export function editButton(state, at, label, props) {
  const isEdited = state.editing?.row === at;
  const name = _("Change the word of row {row}", { row: at + 1 });
  const toggle = () => (isEdited ? act(cancelEdit) : act(startEdit, at));
  return button(label, toggle, { "aria-label": name, title: name, "aria-pressed": `${isEdited}`, ...props });
}

/**
 * @param {Scene} scene
 * @param {number} at
 * @param {number} board
 */
function playedTiles({ state, rows, length, dir, isSeveral, tabStop }, at, board) {
  const where = { board: board + 1, row: at + 1 };
  const name = isSeveral ? _("Board {board}, row {row}", where) : _("Row {row}", where);
  const newWord = state.editing?.row === at ? state.editing.text.trim() : "";
  const faces = facesOf(state, newWord || rows[at].word);
  const colours = shownColours(rows[at].marks[board]);
  const tiles = indices(length).map((place) => {
    const colour = /[gyb]/.test(colours[place] ?? "") ? colours[place] : UNSET;
    const facts = { ...where, tile: place + 1, letter: faces[place] ?? _("empty"), colour: COLOUR_NAMES[colour] };
    return button(el("span", {}, faces[place]), () => act(tapTile, at, board, place), {
      class: `tile ${colour === UNSET ? "unset" : colour}`,
      "aria-label": isSeveral
        ? _("Board {board}, row {row}, tile {tile}, {letter}: {colour}", facts)
        : _("Row {row}, tile {tile}, {letter}: {colour}", facts),
      "data-colour": colour,
      "data-row": at,
      "data-board": board,
      tabindex: tabStop.row === at && tabStop.board === board && place === 0 ? 0 : -1,
    });
  });
  return el("div", { class: "tiles", dir, role: "group", "aria-label": name }, tiles);
}

/**
 * The first such row shows the word being typed. The field says the same to a screen reader.
 * @param {Scene} scene
 * @param {number} at
 */
function emptyTiles({ state, rows, length, dir }, at) {
  const isWanted = state.text || !(isWon(state.game) || waitingRow(state));
  const isNext = at === rows.length && !state.editing && isWanted;
  const faces = isNext ? facesOf(state, state.text.trim()) : [];
  const tiles = indices(length).map((place) => el("div", { class: "tile blank" }, el("span", {}, faces[place])));
  return el("div", { class: classes("tiles", isNext && "draft"), dir, "aria-hidden": "true" }, tiles);
}
