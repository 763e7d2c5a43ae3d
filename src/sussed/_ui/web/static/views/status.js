// The line beneath the board: the one thing that the player most needs to know now, and what can be done about it.

import { applyRepair } from "../actions/colouring.js";
import { askForHint, reviewGame } from "../actions/looking.js";
import { setLanguage, setOption } from "../actions/options.js";
import { retry } from "../actions/replies.js";
import { undo } from "../actions/steps.js";
import { cancelEdit, newGame, removeRow, restore } from "../actions/words.js";
import { hasKnownLetters } from "../state/game.js";
import { isAwaited, latestReply, problemWith, replyTo } from "../state/questions.js";
import { countedRows, isFinished, isWon, waitingBoards } from "../state/rows.js";
import { hasClues, isAhead, refusedIn, rowsOnBoard, waitingRow } from "../state/state.js";
import { act } from "../store.js";
import { refuseButton } from "./board.js";
import { button, canBeRetried, showPanel } from "./controls.js";
import { describeRepair } from "./repairs.js";
import { counted, explained, isolated, percent, riskOf, scoreOf } from "./wording.js";

/** @import { Advice, Problem, QuestionName } from "../state/replies.js" */
/** @import { State } from "../state/state.js" */
/** @import { Described } from "./dom.js" */

/**
 * `aside` is a button beside the text. `choices` are buttons that take the place of the best words.
 * @typedef {{ text: string, tone?: "warning" | "fault", aside?: Described | false, choices?: Described[] }} Status
 */

const WELCOME = "Playing Wordle? Type your guess or tap a good one below, then give it your game's colours.";
const HINTS = ["How many words are left?", "Give me a letter", "Give me a word"];

/** @type {QuestionName[]} */
const NEEDED_TO_PLAY = ["entered", "edited", "layout", "advice", "drawing", "hints", "catalogue"];

/**
 * @param {State} state
 * @returns {Status}
 */
export function statusOf(state) {
  const problem = NEEDED_TO_PLAY.map((name) => problemWith(state, name)).find(Boolean);
  if (problem && canBeRetried(problem)) return onProblem(state, problem);
  if (state.complaint) return onComplaint(state, state.complaint);
  if (state.editing) return onEditing(state, state.editing.row);
  if (problem) return onProblem(state, problem);
  const status = onWaitingRow(state) ?? onAdvice(state, latestReply(state, "advice"));
  const notice = state.notice && { text: state.notice, aside: button("Undo", () => act(undo)) };
  return { ...status, ...notice, ...onTypedWord(state) };
}

/**
 * @param {State} state
 * @param {Problem} complaint
 * @returns {Status}
 */
function onComplaint(state, complaint) {
  const language = replyTo(state, "catalogue")?.languages.find(({ code }) => code === complaint.facts.lang);
  const aside = language && button(`Play in ${language.name}`, () => act(setLanguage, language.code));
  const usual = state.editing ? onEditing(state, state.editing.row) : onAdvice(state, latestReply(state, "advice"));
  return { text: explained(complaint), tone: "fault", aside, choices: usual.choices };
}

/**
 * @param {State} state
 * @param {number} row
 * @returns {Status}
 */
function onEditing(state, row) {
  const { word } = state.game.rows[row];
  const choices = [
    button("Cancel", () => act(cancelEdit)),
    button("Remove row", () => act(removeRow, row)),
    refuseButton(word, "Refused", {}),
  ];
  return { text: `Row ${row + 1}: type a word to replace ${isolated(word)}. Its colours stay.`, choices };
}

/**
 * @param {State} state
 * @param {Problem} problem
 * @returns {Status}
 */
function onProblem(state, problem) {
  const { code, facts } = problem;
  /** @type {(text: string, ...choices: Described[]) => Status} */
  const fault = (text, ...choices) => ({ text, tone: "fault", choices });
  const choice = (/** @type {string} */ label, /** @type {() => void} */ use) =>
    button(label, use, { class: "primary" });

  if (canBeRetried(problem))
    return fault(
      explained(problem),
      choice("Try again", () => act(retry)),
    );
  if (code === "illegal_guess") {
    const text = `${isolated(`${facts.word}`)} breaks ${facts.mode} mode: ${facts.rule}. Check the colours, or change the mode.`;
    return fault(
      text,
      choice("Use normal mode", () => act(setOption, "mode", "normal")),
    );
  }
  if (facts.option === "own_list") {
    const text = "This game uses a word list that is not in this browser. Add the file again to play on.";
    return fault(
      text,
      choice("Add the file", () => showPanel("options")),
    );
  }
  if (code === "no_word_fits" || facts.option === "refused" || refusedIn(state).includes(`${facts.word}`)) {
    const text = code === "no_word_fits" ? "You have marked every answer as refused." : explained(problem);
    return fault(
      text,
      choice("Restore the words", () => act(restore, refusedIn(state))),
    );
  }
  if (["pattern", "with", "without"].includes(`${facts.option}`)) {
    return fault(
      explained(problem),
      choice("Change the known letters", () => showPanel("letters")),
    );
  }
  if (facts.row && Number(facts.row) <= state.game.rows.length) {
    return fault(
      explained(problem),
      choice(`Remove row ${facts.row}`, () => act(removeRow, Number(facts.row) - 1)),
    );
  }
  return fault(
    explained(problem),
    choice("Open the options", () => showPanel("options")),
  );
}

/**
 * @param {State} state
 * @returns {Status | null}
 */
function onWaitingRow(state) {
  const row = waitingRow(state);
  if (!row) return null;
  const rows = rowsOnBoard(state);
  const unlisted = row.word === state.unlisted ? `${isolated(row.word)} is not in our list. ` : "";
  const tone = unlisted ? "warning" : undefined;
  const choices = state.hide ? [] : undefined;
  if (state.game.boards > 1) {
    const boards = waitingBoards(rows, rows.length - 1).map((board) => board + 1);
    const which =
      boards.length > 4
        ? counted(boards.length, "board")
        : `${boards.length > 1 ? "boards" : "board"} ${boards.join(", ")}`;
    const text = `${unlisted}Colour the new row on ${which}. Blank tiles count as grey.`;
    return { text, tone, choices, aside: refuseButton(row.word, "Refused", {}) };
  }
  const keys = matchMedia("(pointer: fine)").matches ? ", or type its colours: g green, y yellow, b grey" : "";
  const refusal = unlisted ? "" : " ✕ drops a refused word.";
  return { text: `${unlisted}Tap the tiles to match your game${keys}.${refusal}`, tone, choices };
}

/**
 * @param {State} state
 * @param {Advice | null} advice
 * @returns {Status}
 */
function onAdvice(state, advice) {
  const { game } = state;
  const ending = [
    button("Review this game", () => act(reviewGame, 0), { class: "primary" }),
    button("New game", () => act(newGame)),
  ];
  if (isWon(game)) {
    const extra = game.rows.length > countedRows(game).length ? " The rows after it do not count." : "";
    return { text: (replyTo(state, "advice")?.summary ?? "Solved.") + extra, choices: ending };
  }
  const misfit = advice && onMisfit(state, advice);
  if (misfit) return isFinished(game) ? { ...misfit, aside: button("Review", () => act(reviewGame, 0)) } : misfit;
  if (isFinished(game)) return { text: "That was the last turn. Did the word get away?", choices: ending };
  if (state.hide) return onHints(state);
  if (!hasClues(state)) return { text: WELCOME };
  if (!advice) return { text: "Thinking…" };

  const unlisted = game.rows.at(-1)?.word === state.unlisted && `${isolated(state.unlisted)} is not in our list.`;
  const { trap, turns_left: turns } = advice;
  const danger = trap && `Careful: many words fit ${isolated(trap.pattern)}, with ${counted(turns ?? 0, "turn")} left.`;
  const parts = [unlisted, advice.summary, danger, turns === 1 && "This is the last turn.", advice.headline];
  return { text: parts.filter(Boolean).join(" "), tone: unlisted || danger ? "warning" : undefined };
}

/**
 * What is amiss, if no listed answer fits some board.
 * @param {State} state
 * @param {Advice} advice
 * @returns {Status | null}
 */
function onMisfit(state, advice) {
  const boards = latestReply(state, "drawing")?.boards ?? [];
  const at = boards.findIndex((board) => !board.won && board.candidates === 0);
  if (at === -1) return null;
  const { refused, others } = boards[at];
  const tone = "warning";
  if (refused.length) {
    const named = state.hide ? "A word that fits" : isolated(refused.slice(0, 3).join(", "));
    const aside = button("Restore", () => act(restore, refused));
    return { text: state.hide ? `${named} is marked as refused.` : `You refused ${named}, which fits.`, tone, aside };
  }

  const where = boards.length > 1 ? `board ${at + 1}` : "these colours";
  const seeRepairs = () => document.getElementById("repairs")?.scrollIntoView({ block: "center" });
  const [repair] = isAwaited(state, "advice") ? [] : advice.fixes;
  if (others > 0) {
    const text = `Only unlikely words fit ${where}. Is a colour wrong?`;
    return { ...(state.hide && onHints(state)), text, tone, aside: Boolean(repair) && button("Repairs", seeRepairs) };
  }
  if (hasKnownLetters(state.game)) {
    const choices = [button("Change the known letters", () => showPanel("letters"))];
    return { text: "No word fits these colours and the known letters.", tone, choices };
  }
  const choices = repair
    ? [button(describeRepair(state, repair), () => act(applyRepair, repair), { class: "fix" })]
    : [];
  const aside = advice.fixes.length > 1 && button("Other repairs", seeRepairs);
  return { text: `No word fits ${where}. Check the tiles against your game.`, tone, choices, aside };
}

/**
 * @param {State} state
 * @returns {Status}
 */
function onHints(state) {
  const given = replyTo(state, "hints")?.lines.slice(0, state.hints) ?? [];
  const isDone = state.hints >= HINTS.length;
  const more = button(HINTS[state.hints] ?? "No more hints", () => act(askForHint), { disabled: isDone });
  return { text: given.at(-1) ?? (hasClues(state) ? "Spoilers are hidden." : WELCOME), choices: [more] };
}

/**
 * What the word in the field is worth.
 * @param {State} state
 * @returns {Partial<Status>}
 */
function onTypedWord(state) {
  if (isAhead(state)) return {};
  const problem = problemWith(state, "worth");
  if (problem?.code === "illegal_guess") {
    return { text: `Not allowed in ${problem.facts.mode} mode: ${problem.facts.rule}.`, tone: "warning", aside: false };
  }
  const advice = replyTo(state, "worth");
  const [rated] = advice?.rated ?? [];
  if (!advice || !rated) return {};
  const [best] = advice.suggestions;
  const against = best.word === rated.word ? "the best" : `${isolated(best.word)} has ${scoreOf(best)}`;
  const parts = [
    rated.score !== null && `${scoreOf(rated)} ${advice.measure} (${against})`,
    rated.chance > 0 ? `${percent(rated.chance)} chance to win` : "it cannot win",
    replyTo(state, "typed")?.known === false && "not in our list",
    riskOf(rated),
  ];
  return { text: `${isolated(rated.word)}: ${parts.filter(Boolean).join(", ")}.`, tone: undefined, aside: false };
}
