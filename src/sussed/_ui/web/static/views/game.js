// Where a game is entered: the board, the status line, the field, the best words and the keyboard.

import { setOpen } from "../actions/looking.js";
import { hideSpoilers } from "../actions/options.js";
import { newGame, nextUndo, undo } from "../actions/steps.js";
import { enter, submit } from "../actions/typing.js";
import { ignoreCommittingEnter, takeInput } from "../effects/input-method.js";
import { _ } from "../sentences.js";
import { lacksFirstLetter } from "../state/game.js";
import { isAheadOfAdvice, isAwaited, latestReply } from "../state/questions.js";
import { isFinished, waitingBoards } from "../state/rows.js";
import { doubtAt, hasClues, hasUncountedRow, rowsOnBoard, textInField, waitingRow } from "../state/state.js";
import { act } from "../store.js";
import { boardsView, editButton } from "./board.js";
import { AS_TYPED, button, checkbox, form, wordButton } from "./controls.js";
import { classes, el } from "./dom.js";
import { keyboardView, keyRows } from "./keyboard.js";
import { colourNames, ownHues, todaysWord } from "./named.js";
import { smallPictureButton } from "./picture-buttons.js";
import { startingView } from "./starting.js";
import { statusOf } from "./status.js";

/** @import { State } from "../state/state.js" */

const BEST_SHOWN = 3;

/** @param {State} state */
export function gameView(state) {
  const { text, tone, aside, choices, isStale = false } = statusOf(state);
  return el(
    "section",
    { id: "play", "aria-label": _("Your game"), "--key-rows": keyRows(state).length },
    el(
      "div",
      { id: "game" },
      todaysWord(state),
      el("div", { id: "table" }, boardsView(state), startingView(state)),
      el("div", { id: "status", class: tone, "aria-busy": `${isStale}` }, el("p", { role: "status" }, text), aside),
      entry(state),
      choices ? el("div", { id: "choices", class: "strip" }, choices) : bestWords(state),
      keyboardView(state),
    ),
    tools(state),
    colourNames(state),
    state.game.boards > 1 && playedWords(state),
  );
}

/** The status line never grows. If its text is too long for it, the keyboard must be able to scroll it. */
export function letLongStatusScroll() {
  const line = document.querySelector("#status p");
  if (line && line.scrollHeight > line.clientHeight) line.setAttribute("tabindex", "0");
  else line?.removeAttribute("tabindex");
}

/** @param {State} state */
function entry(state) {
  const input = el("input", {
    ...AS_TYPED,
    id: "word",
    "aria-label": _("Your guess"),
    "aria-describedby": "status",
    "aria-invalid": state.complaint && "true",
    placeholder: placeholderOf(state),
    maxlength: 100,
    enterkeyhint: "enter",
    value: textInField(state),
    oninput: takeInput,
    onkeydown: ignoreCommittingEnter,
  });
  const send = button(meaningOfEnter(state), () => act(submit), { id: "add", class: "primary" });
  return form({ id: "entry" }, () => act(enter), smallPictureButton(), input, send);
}

/** @param {State} state */
function placeholderOf(state) {
  if (state.editing) return _("New word for row {row}", { row: state.editing.row + 1 });
  if (doubtAt(state) !== -1) return _("Word of row {row}", { row: doubtAt(state) + 1 });
  if (isFinished(state.game)) return "";
  if (lacksFirstLetter(state.game) && state.game.entering.length === 0) return _("First letter or word");
  // Translators: what to type in the field. "Guess 2" is the second guess.
  return waitingRow(state) ? _("Colours or guess") : _("Guess {row}", { row: rowsOnBoard(state).length + 1 });
}

/** @param {State} state */
function meaningOfEnter(state) {
  if (state.editing) return _("Change");
  const row = waitingRow(state);
  if (!row || state.text.trim()) return _("Add");
  if (ownHues(state).grey) return _("Done");
  const rows = rowsOnBoard(state);
  const hasColour = row.marks.some((marks) => /[gy]/.test(marks.colours));
  const waitsOnAll = waitingBoards(rows, rows.indexOf(row)).length === state.game.boards;
  // Translators: a narrow button, which makes all tiles grey, or those that have no colour yet.
  return waitsOnAll && !hasColour ? _("All grey") : _("Rest grey");
}

/** @param {State} state */
function bestWords(state) {
  const suggestions = state.hide || isAheadOfAdvice(state) ? [] : (latestReply(state, "advice")?.suggestions ?? []);
  const props = {
    id: "best",
    class: classes("strip", hasUncountedRow(state) && "outdated"),
    role: "group",
    "aria-label": _("Best words"),
    "aria-busy": `${isAwaited(state, "advice")}`,
  };
  return el("div", props, ...suggestions.slice(0, BEST_SHOWN).map(({ word }) => wordButton(word)));
}

/** @param {State} state */
function tools(state) {
  const undone = nextUndo(state);
  const label = undone ?? _("Undo");
  const isFresh = rowsOnBoard(state).length === 0 && !hasClues(state);
  return el(
    "div",
    { class: "buttons" },
    button(_("Undo"), () => act(undo), { id: "undo", disabled: !undone, title: label, "aria-label": label }),
    button(_("New game"), () => act(newGame), { id: "restart", disabled: isFresh }),
    checkbox(_("Hide spoilers"), state.hide, (hide) => act(hideSpoilers, hide), { id: "hide" }),
    state.game.boards > 1 &&
      checkbox(_("Show all rows"), Boolean(state.open.allRows), (isOpen) => act(setOpen, "allRows", isOpen)),
  );
}

/** @param {State} state */
function playedWords(state) {
  const buttons = rowsOnBoard(state).map((row, at) => editButton(state, at, `✎ ${row.word}`, { class: "word" }));
  return el("div", { class: "words" }, buttons);
}
