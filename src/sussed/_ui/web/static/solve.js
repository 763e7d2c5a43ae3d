// The Solve view's left half: the boards, the text field and the keyboard.

import { showAdvice } from "./advice.js";
import { call, latest } from "./api.js";
import { $, complain, el, onSubmit, show } from "./dom.js";
import { rowsOf, setTile, setWord, written } from "./rows.js";
import { current, gameOf, go, refusedIn } from "./state.js";
import { NAMES, draftTiles, liveTiles } from "./tiles.js";

const typing = latest();
let drawing = null;
let drawn = Promise.resolve(); // settles when `drawing` is that of the address
let fault = null; // why there is no drawing
let game = null;
let editing = null; // the row whose word is in the text field
let unknown = null; // the last word taken that the list lacks

const asked = (state, rows) => ({ ...gameOf(state), boards: Number(state.boards), refused: refusedIn(state), rows });

export async function showSolve(state, signal) {
  $("hide").checked = Boolean(state.hide);
  $("undo").disabled = $("restart").disabled = !state.rows.length;
  $("advice").ariaBusy = "true";
  try {
    const reply = call("drawing", asked(state, state.rows), signal);
    drawn = reply.then((fresh) => (drawing = fresh), (problem) => (signal.aborted ? null : lose(problem)));
    if (game !== JSON.stringify(gameOf(state))) [game, editing, $("word").value] = [JSON.stringify(gameOf(state)), null, game ? "" : $("word").value];
    draw(await reply);
    await showAdvice(state, asked(state, rowsOf(drawing)), drawing, signal, play);
  } catch (problem) {
    if (!signal.aborted) [$("summary"), $("details"), $("quick")].forEach((stale) => show(stale));
    throw problem;
  } finally {
    if (!signal.aborted) $("advice").ariaBusy = "false";
  }
}

function lose(problem) {
  [drawing, fault] = [null, problem];
  for (const id of ["grids", "played", "keyboard", "prompt"]) show($(id));
}

/** The rows on show, which leave out any that follow a win. */
async function shownRows() {
  await drawn;
  if (!drawing) throw fault;
  return rowsOf(drawing);
}

function draw({ boards, rows, keyboard, length }) {
  const several = boards.length > 1;
  const won = boards.every((board) => board.won);
  if (editing >= rows.length) editing = null;
  document.body.style.setProperty("--length", length);
  $("grids").classList.toggle("several", several);
  show($("grids"), boards.map((board, at) => grid(board, at, several)));
  show($("played"), several && rows.map((row, at) => editButton(at, `✎ ${row.guess}`, "word")));
  show($("keyboard"), keyboard.map((keys, at) => el("div", {}, keys.map(key), at === keyboard.length - 1 && eraser())));
  $("entry").hidden = $("keyboard").hidden = won && editing === null;
  $("add").textContent = editing === null ? "Add" : "Change";
  $("word").placeholder = `Guess ${(editing ?? rows.length) + 1}`;
  const lacking = rows.length > 0 && rows.at(-1).guess === unknown ? "That word is not in our list; taking it as typed. " : "";
  $("prompt").textContent =
    editing !== null ? `Type the word of row ${editing + 1}. Escape leaves it as it is.`
    : won ? ""
    : rows.length ? `${lacking}Tap the tiles until they match your game.`
    : "Type the word you played, or tap a suggestion.";
  preview();
}

function grid(board, at, several) {
  const row = ({ faces, colours }, number) => {
    const name = `${several ? `Board ${at + 1}, row` : "Row"} ${number + 1}`;
    const tiles = liveTiles(faces, colours[at], drawing, name, (...tap) => setTile(number, at, colours[at], ...tap));
    return colours[at] && el("div", { class: "row" }, tiles, !several && editButton(number, "✎", "small"));
  };
  return el("div", { class: "grid" },
    several && el("h2", {}, `Board ${at + 1}`, board.won && " ✓ solved"),
    drawing.rows.map(row),
    !board.won && el("div", { class: "row" }, draftTiles([], drawing), !several && el("span", { class: "small" })));
}

const editButton = (row, label, look) =>
  el("button", { class: look, "aria-label": `Change the word of row ${row + 1}`, onclick: () => edit(row) }, label);

function edit(row) {
  editing = row;
  $("word").value = row === null ? "" : drawing.rows[row].guess;
  draw(drawing);
  $("word").focus();
  $("word").select();
}

function key({ tile, face, colour }) {
  const label = colour ? `${face}, ${NAMES[colour]}` : face;
  return el("button", { class: `key ${colour ?? ""}`, "aria-label": label, "data-key": tile, onclick: () => type($("word").value + tile) }, face);
}

const eraser = () =>
  el("button", { class: "key erase", "aria-label": "Backspace", "data-key": "erase", onclick: () => type([...$("word").value].slice(0, -1).join("")) }, "⌫");

function type(text) {
  $("word").value = text;
  preview();
}

async function preview() {
  const [signal, word] = [typing(), $("word").value];
  const reply = word && (await call("typed", { ...asked(current(), []), word }, signal).catch(() => null));
  if (signal.aborted || !drawing) return;
  for (const draft of document.querySelectorAll(".draft")) draft.replaceWith(draftTiles(reply?.faces ?? [], drawing));
}

/** Add a row, or change the word of the row being edited. */
async function play(text) {
  const row = editing;
  const before = (await shownRows()).slice(0, row ?? undefined);
  const [state, href] = [current(), location.href];
  const { word, problem, known, colours } = await call("typed", { ...asked(state, before), word: text });
  if (location.href !== href) return; // a second tap, or the game has moved on
  if (problem) throw new Error(problem);
  [editing, unknown, $("word").value] = [null, known ? null : word, ""];
  if (row !== null) return setWord(row, word);
  go({ rows: [...before, written(word, colours)] });
}

export function setUpSolve() {
  onSubmit("entry", () => play($("word").value));
  onSubmit("why", async () => {
    const { lines } = await call("why", { ...asked(current(), await shownRows()), word: $("why-word").value });
    complain();
    $("because").textContent = lines.join(" ");
  });
  $("word").addEventListener("input", preview);
  $("word").addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.isComposing) event.preventDefault(); // that Enter is the input method's
    if (event.key === "Escape" && !event.isComposing && drawing) edit(null);
  });
  $("undo").addEventListener("click", async () => {
    await drawn;
    go({ rows: current().rows.slice(0, (drawing ?? current()).rows.length - 1) });
  });
  $("keyboard").addEventListener("mousedown", (event) => event.preventDefault()); // so that Enter adds the word
  addEventListener("keydown", ({ target, key, ctrlKey, metaKey, altKey }) => {
    if ($("solve").hidden || ctrlKey || metaKey || altKey || target.closest("input, select, textarea, .tile")) return;
    if (/^(\S|Backspace|Process)$/u.test(key) || (key === "Enter" && target === document.body)) $("word").focus();
  });
  $("restart").addEventListener("click", () => go({ rows: [] }));
  $("hide").addEventListener("change", ({ target }) => go({ hide: target.checked ? "1" : "" }, { replace: true }));
}
