// The line beneath the board: the one thing that the player most needs to know now, and what can be done about it.

import { applyRepair } from "../actions/colouring.js";
import { askForHint, reviewGame } from "../actions/looking.js";
import { setLanguage } from "../actions/options.js";
import { undo } from "../actions/steps.js";
import { cancelEdit, newGame, removeRow, restore } from "../actions/words.js";
import { hasKnownLetters } from "../state/game.js";
import { canBeRetried, failureOf, isAwaited, latestReply, replyTo } from "../state/questions.js";
import { countedRows, isFinished, isWon, waitingBoards } from "../state/rows.js";
import { hasClues, rowsOnBoard, waitingRow } from "../state/state.js";
import { act } from "../store.js";
import { refuseButton } from "./board.js";
import { button, showPanel } from "./controls.js";
import { remedyFor } from "./remedies.js";
import { describeRepair } from "./repairs.js";
import { counted, isolated, messageOf, percent, riskOf, scoreOf } from "./wording.js";

/** @import { Advice, Failure, QuestionName, Repair } from "../state/replies.js" */
/** @import { Row } from "../state/rows.js" */
/** @import { State } from "../state/state.js" */
/** @import { Described } from "./dom.js" */

/**
 * @typedef {object} Status
 * @property {string} text
 * @property {"warning" | "fault"} [tone]
 * @property {Described | false} [aside] A button beside the text.
 * @property {Described[]} [choices] Buttons that take the place of the best words.
 * @property {boolean} [isStale] Whether it is about earlier colours, and new advice is on its way.
 */

const WELCOME = "Playing Wordle? Type your guess or tap a good one below, then give it your game's colours.";
const HINTS = ["How many words are left?", "Give me a letter", "Give me a word"];

/** @type {QuestionName[]} */
const NEEDED_TO_PLAY = ["entered", "edited", "layout", "advice", "drawing", "hints", "catalogue"];

/**
 * The most urgent comes first.
 * @param {State} state
 * @returns {Status}
 */
export function statusOf(state) {
  const failure = NEEDED_TO_PLAY.map((name) => failureOf(state, name)).find(Boolean);
  if (failure && canBeRetried(failure)) return failureStatus(state, failure);
  const usual = usualStatus(state, failure);
  if (state.complaint) return { ...complaintStatus(state, state.complaint), choices: usual.choices };
  if (state.editing || failure || waitingRow(state)) return usual;

  const worth = worthStatus(state);
  if (worth) return { ...worth, choices: usual.choices };
  if (state.notice) return { text: state.notice, aside: button("Undo", () => act(undo)), choices: usual.choices };
  return usual;
}

/**
 * @param {State} state
 * @param {Failure | null | undefined} failure
 * @returns {Status}
 */
function usualStatus(state, failure) {
  if (state.editing) return editingStatus(state, state.editing.row);
  if (failure) return failureStatus(state, failure);
  const waiting = waitingRow(state);
  if (waiting) return waitingStatus(state, waiting);
  if (isWon(state.game)) return wonStatus(state);
  return adviceStatus(state, latestReply(state, "advice"));
}

/**
 * @param {State} state
 * @param {Failure} failure
 * @returns {Status}
 */
function failureStatus(state, failure) {
  const { text, label, mend } = remedyFor(state, failure);
  return { text, tone: "fault", choices: [button(label, mend, { class: "primary" })] };
}

/**
 * @param {State} state
 * @param {Failure} complaint
 * @returns {Status}
 */
function complaintStatus(state, complaint) {
  const language = replyTo(state, "catalogue")?.languages.find(({ code }) => code === complaint.facts.lang);
  const aside = language && button(`Play in ${language.name}`, () => act(setLanguage, language.code));
  return { text: messageOf(complaint), tone: "fault", aside };
}

/**
 * @param {State} state
 * @param {number} row
 * @returns {Status}
 */
function editingStatus(state, row) {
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
 * @param {Row} row
 * @returns {Status}
 */
function waitingStatus(state, row) {
  const isUnlisted = row.word === state.unlisted;
  const warning = isUnlisted ? `${isolated(row.word)} is not in our list.` : brokenRule(state);
  /** @type {Omit<Status, "text">} */
  const look = { tone: warning ? "warning" : undefined, choices: state.hide ? [] : undefined };

  if (state.game.boards > 1) {
    const rows = rowsOnBoard(state);
    const boards = waitingBoards(rows, rows.length - 1).map((board) => board + 1);
    const named = `${boards.length > 1 ? "boards" : "board"} ${boards.join(", ")}`;
    const text = `${warning} Colour the new row on ${boards.length > 4 ? `${boards.length} boards` : named}.`;
    return { ...look, text, aside: refuseButton(row.word, "Refused", {}) };
  }
  if (warning) return { ...look, text: `${warning} Tap ✎ to change it, or its tiles to colour it.` };
  const keys = matchMedia("(pointer: fine)").matches ? ", or type its colours: g green, y yellow, b grey" : "";
  return { ...look, text: `Tap the tiles to match your game${keys}. ✕ drops a refused word.` };
}

const endingChoices = () => [
  button("Review this game", () => act(reviewGame, 0), { class: "primary" }),
  button("New game", () => act(newGame)),
];

/**
 * @param {State} state
 * @param {Repair} repair
 */
function repairButton(state, repair) {
  return button(describeRepair(state, repair), () => act(applyRepair, repair), { class: "fix" });
}

/**
 * @param {State} state
 * @returns {Status}
 */
function wonStatus(state) {
  const { game } = state;
  const boards = replyTo(state, "drawing")?.boards ?? [];
  const at = boards.findIndex((board) => board.conflicts.length > 0);
  if (at !== -1) {
    const repair = { board: at + 1, ...boards[at].conflicts[0] };
    const text = `The winning word does not fit the colours of row ${repair.row}. One of the two rows is wrong.`;
    return { text, tone: "warning", choices: [repairButton(state, repair)] };
  }
  const extra = game.rows.length > countedRows(game).length ? " The rows after it do not count." : "";
  return { text: (replyTo(state, "advice")?.summary ?? "Solved.") + extra, choices: endingChoices() };
}

/**
 * @param {State} state
 * @param {Advice | null} advice
 * @returns {Status}
 */
function adviceStatus(state, advice) {
  const { game } = state;
  const isStale = isAwaited(state, "advice");
  const misfit = advice && misfitStatus(state, advice);
  if (misfit && isFinished(game)) return { ...misfit, aside: button("Review", () => act(reviewGame, 0)) };
  if (misfit) return { ...misfit, isStale };
  if (isFinished(game)) return { text: "That was the last turn. Did the word get away?", choices: endingChoices() };
  if (state.hide) return hintStatus(state);
  if (!hasClues(state)) return { text: WELCOME };
  if (!advice) return { text: "Thinking…" };

  const unlisted = game.rows.at(-1)?.word === state.unlisted && `${isolated(state.unlisted)} is not in our list.`;
  const { trap, turns_left: turns } = advice;
  const danger = trap && `Careful: many words fit ${isolated(trap.pattern)}, with ${counted(turns ?? 0, "turn")} left.`;
  const parts = [unlisted, advice.summary, danger, turns === 1 && "This is the last turn.", advice.headline];
  return { text: parts.filter(Boolean).join(" "), tone: unlisted || danger ? "warning" : undefined, isStale };
}

/**
 * What is amiss, if no listed answer fits some board.
 * @param {State} state
 * @param {Advice} advice
 * @returns {Status | null}
 */
function misfitStatus(state, advice) {
  const boards = latestReply(state, "drawing")?.boards ?? [];
  const at = boards.findIndex((board) => !board.won && board.candidates === 0);
  if (at === -1) return null;
  const { refused, others } = boards[at];
  const tone = "warning";
  const hints = state.hide ? hintStatus(state).choices : undefined;
  if (refused.length) {
    const named = state.hide ? "a word" : isolated(refused[0]);
    const aside = button("Restore", () => act(restore, refused));
    return { text: `You refused ${named}, which fits.`, tone, aside, choices: hints };
  }

  const where = boards.length > 1 ? `board ${at + 1}` : "these colours";
  const repairs = isAwaited(state, "advice") ? [] : advice.fixes; // an earlier position's could spoil a row
  const seeRepairs = () => document.getElementById("repairs")?.scrollIntoView({ block: "center" });
  if (others > 0) {
    if (state.hide && state.hints > 0) return null;
    const aside = repairs.length > 0 && button("Repairs", seeRepairs);
    return { text: `Only unlikely words fit ${where}. Is a colour wrong?`, tone, aside, choices: hints };
  }
  if (hasKnownLetters(state.game)) {
    const choices = [button("Change the known letters", () => showPanel("letters"))];
    return { text: "No word fits these colours and the known letters.", tone, choices };
  }
  const choices = repairs.slice(0, 1).map((repair) => repairButton(state, repair));
  const aside = repairs.length > 1 && button("Other repairs", seeRepairs);
  return { text: `No word fits ${where}. Check the tiles against your game.`, tone, choices, aside };
}

/**
 * @param {State} state
 * @returns {Status}
 */
function hintStatus(state) {
  const given = replyTo(state, "hints")?.lines.slice(0, state.hints) ?? [];
  const isDone = state.hints >= HINTS.length;
  const more = button(HINTS[state.hints] ?? "No more hints", () => act(askForHint), { disabled: isDone });
  return { text: given.at(-1) ?? (hasClues(state) ? "Spoilers are hidden." : WELCOME), choices: [more] };
}

/**
 * Why the mode forbids the word that is being rated, or nothing.
 * @param {State} state
 */
function brokenRule(state) {
  const failure = failureOf(state, "worth");
  return failure?.code === "illegal_guess" ? `Not allowed in ${failure.facts.mode} mode: ${failure.facts.rule}.` : "";
}

/**
 * What the word in the field is worth.
 * @param {State} state
 * @returns {Status | null}
 */
function worthStatus(state) {
  if (brokenRule(state)) return { text: brokenRule(state), tone: "warning" };
  const advice = replyTo(state, "worth");
  if (!advice?.rated.length || state.hide) return null;
  const [rated] = advice.rated;
  const [best] = advice.suggestions;
  const against = best.word === rated.word ? "the best" : `${isolated(best.word)} has ${scoreOf(best)}`;
  const parts = [
    rated.score !== null && `${scoreOf(rated)} ${advice.measure} (${against})`,
    rated.chance > 0 ? `${percent(rated.chance)} chance to win` : "it cannot win",
    replyTo(state, "typed")?.known === false && "not in our list",
    riskOf(rated),
  ];
  return { text: `${isolated(rated.word)}: ${parts.filter(Boolean).join(", ")}.` };
}
