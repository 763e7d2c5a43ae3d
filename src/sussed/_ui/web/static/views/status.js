// The line beneath the board: the one thing that the player most needs to know now, and what can be done about it.

import { applyRepair } from "../actions/colouring.js";
import { askForHint } from "../actions/looking.js";
import { takeLanguageOfWord } from "../actions/options.js";
import { reviewGame } from "../actions/review.js";
import { newGame, undo } from "../actions/steps.js";
import { cancelEdit, removeRow, restore } from "../actions/words.js";
import { _, listOf, nameOfLanguage, ngettext, number, paragraph } from "../sentences.js";
import { hasKnownLetters, lacksFirstLetter, varyingLengths } from "../state/game.js";
import { entriesLike } from "../state/journal.js";
import {
  canBeRetried,
  failureOf,
  isAheadOfAdvice,
  isAwaited,
  lacksSolver,
  languageOf,
  latestReply,
  replyTo,
  waitsWithBadWord,
} from "../state/questions.js";
import { countedRows, isFinished, isWon, waitingBoards } from "../state/rows.js";
import { doubtAt, hasClues, rowsOnBoard, waitingAt, waitingRow } from "../state/state.js";
import { hasDigitsForTiles } from "../state/typed-colours.js";
import { act } from "../store.js";
import { dropButton, refuseButton } from "./board.js";
import { button, showPanel } from "./controls.js";
import { doubtStatus } from "./doubts.js";
import { keyRows } from "./keyboard.js";
import { ownKeys } from "./named.js";
import { remedyFor } from "./remedies.js";
import { describeRepair } from "./repairs.js";
import { loadingText } from "./site.js";
import { messageOf, outlookOf, punctuated, scoreOf } from "./wording.js";

/** @import { Game } from "../state/game.js" */
/** @import { Advice, Failure, QuestionName, Repair } from "../state/replies.js" */
/** @import { State } from "../state/state.js" */
/** @import { Described } from "./dom.js" */

/**
 * @typedef {object} Status
 * @property {string} text
 * @property {"warning" | "fault"} [tone]
 * @property {Described | false} [aside] A button beside the text.
 * @property {Described[]} [choices] Buttons that take the place of the best words.
 * @property {boolean} [needsPlayer] Whether it asks for something, so that only a complaint may hide it.
 * @property {boolean} [isStale] Whether it is about earlier colours, and new advice is on its way.
 */

const HINTS = [_("How many words are left?"), _("Give me a letter"), _("Give me a word")];
const MOST_BOARDS_NAMED = 4;

/** @type {QuestionName[]} */
const NEEDED_TO_PLAY = ["newRowCheck", "waitingCheck", "editCheck", "layout", "advice", "drawing", "hints"];

/**
 * A passing message takes the place of the game's text, and leaves its choices.
 * @param {State} state
 * @returns {Status}
 */
export function statusOf(state) {
  if (state.isReadingPicture)
    return { text: paragraph(_("Reading the picture…"), state.loading && loadingText(state.loading)) };
  const failure = firstFailure(state);
  if (failure && (canBeRetried(failure) || lacksSolver(failure))) return failureStatus(state, failure);
  const status = gameStatus(state);
  const message = passingMessage(state, status);
  return message ? { ...message, choices: status.choices } : status;
}

/**
 * What to do first.
 * @param {Game} game
 */
function welcome(game) {
  const hasLengths = varyingLengths(game).length > 0;
  if (lacksFirstLetter(game)) {
    return hasLengths
      ? _("Choose today's first letter and number of tiles above, or type your first word.")
      : _("Choose today's first letter above, or type your first word.");
  }
  if (game.named.adversary)
    return _("Type your guess or tap a good one below. Its colours follow from the host's rule.");
  if (hasLengths) return _("Choose today's number of tiles above, or type your first word.");
  const facts = { game: game.named.title || _("Wordle") };
  return _("Playing {game}? Type your guess or tap a good one below, then give it your game's colours.", facts);
}

/** @param {State} state */
const firstFailure = (state) => NEEDED_TO_PLAY.map((name) => failureOf(state, name)).find(Boolean);

/**
 * The most urgent comes first.
 * @param {State} state
 * @returns {Status}
 */
function gameStatus(state) {
  if (state.editing) return { ...editingStatus(state, state.editing.row), needsPlayer: true };
  if (doubtAt(state) !== -1) return doubtStatus(state, doubtAt(state));
  const failure = firstFailure(state);
  if (failure) return { ...failureStatus(state, failure), needsPlayer: true };
  const waiting = waitingRow(state);
  if (state.loading && (state.game.entering.length > 0 || isAheadOfAdvice(state))) {
    const wantsColours = waiting && !state.game.named.adversary;
    const next = wantsColours ? _("Tap the tiles to match your game.") : _("Go on typing: what you enter is kept.");
    const choices = isAheadOfAdvice(state) || state.hide ? [] : undefined;
    return { text: paragraph(loadingText(state.loading), next), choices };
  }
  if (waiting) return { ...waitingStatus(state), needsPlayer: true };
  if (isWon(state.game)) return wonStatus(state);
  return adviceStatus(state, latestReply(state, "advice"));
}

/**
 * A word about what the player has just typed or done.
 * @param {State} state
 * @param {Status} status The game's, which it would hide.
 * @returns {Status | null}
 */
function passingMessage(state, status) {
  if (state.complaint) return complaintStatus(state, state.complaint);
  if (status.needsPlayer) return null;
  const worth = worthStatus(state);
  if (worth) return worth;
  if (!state.notice || status.tone) return null;
  const text = paragraph(state.notice, lacksFirstLetter(state.game) && _("Choose the first letter."));
  return { text, aside: undoButton() };
}

const undoButton = () => button(_("Undo"), () => act(undo));

/**
 * @param {State} state
 * @param {Failure} failure
 * @returns {Status}
 */
function failureStatus(state, failure) {
  const { text, label, mend } = remedyFor(state, failure);
  const otherWords = failure.facts.option === "lang" && button(_("Options"), () => showPanel("options"));
  const aside = state.notice ? undoButton() : otherWords; // the last step may be the cause
  return { text, tone: "fault", aside, choices: label && mend ? [button(label, mend, { class: "primary" })] : [] };
}

/**
 * @param {State} state
 * @param {Failure} complaint
 * @returns {Status}
 */
function complaintStatus(state, complaint) {
  const language = languageOf(state, complaint.facts.lang);
  const aside =
    language &&
    button(_("Play in {language}", { language: nameOfLanguage(language) }), () =>
      act(takeLanguageOfWord, language.code),
    );
  return { text: messageOf(complaint), tone: "fault", aside };
}

/**
 * @param {State} state
 * @param {number} row
 * @returns {Status}
 */
function editingStatus(state, row) {
  const { word } = rowsOnBoard(state)[row];
  const choices = [
    button(_("Cancel"), () => act(cancelEdit)),
    button(_("Remove row"), () => act(removeRow, row)),
    refuseButton(word, _("Refused"), {}),
  ];
  const facts = { row: row + 1, word };
  const text = state.game.named.adversary
    ? _("Row {row}: type a word to replace {word}.", facts)
    : _("Row {row}: type a word to replace {word}. Its colours stay.", facts);
  return { text, choices };
}

/**
 * @param {State} state
 * @returns {Status}
 */
function waitingStatus(state) {
  const isLast = waitingAt(state) === rowsOnBoard(state).length - 1;
  const fault = isLast && faultOfWaitingWord(state);
  const choices = state.hide || !isLast ? [] : undefined;
  const isSeveral = state.game.boards > 1;
  if (fault) {
    const text = paragraph(fault, _("The next word replaces it, unless you colour it."));
    return { text, tone: "warning", choices, aside: isSeveral && dropButton(state, _("Remove row"), {}) };
  }
  const how = isSeveral ? whereToColour(state) : howToColour(state);
  if (state.notice) return { text: paragraph(state.notice, how), choices, aside: undoButton() };
  if (isSeveral) return { text: how, choices, aside: isLast && dropButton(state, _("Refused"), {}) };
  return { text: paragraph(how, isLast && _("✕ drops a refused word.")), choices };
}

/** @param {State} state */
function faultOfWaitingWord(state) {
  const typed = replyTo(state, "waitingCheck");
  if (!typed || !waitsWithBadWord(state)) return "";
  return typed.problem ? punctuated(typed.problem) : notListed(`${typed.word}`);
}

/**
 * It names keys that the player's keyboard has, and the colours that the tiles show.
 * @param {State} state
 */
function howToColour(state) {
  if (!hasMouse()) return _("Tap the tiles to match your game.");
  const own = !state.contrast && ownKeys(state);
  if (own) return _("Tap the tiles to match your game, or type its colours: {keys}.", { keys: listOf(own) });
  const isLatin =
    hasDigitsForTiles(state) ||
    keyRows(state)
      .flat()
      .some(({ tile }) => /^[a-z]$/.test(tile));
  const [g, y, b] = isLatin ? "gyb" : "210";
  return state.contrast
    ? _("Tap the tiles to match your game, or type its colours: {g} orange, {y} blue, {b} grey.", { g, y, b })
    : _("Tap the tiles to match your game, or type its colours: {g} green, {y} yellow, {b} grey.", { g, y, b });
}

/**
 * Which of several boards a row waits on.
 * @param {State} state
 */
function whereToColour(state) {
  const at = waitingAt(state) ?? 0;
  const waiting = waitingBoards(rowsOnBoard(state), at).map((board) => number(board + 1));
  const [count, facts] = [waiting.length, { row: at + 1, boards: listOf(waiting) }];
  const where =
    count > MOST_BOARDS_NAMED
      ? ngettext("Colour row {row} on {count} board.", "Colour row {row} on {count} boards.", count, facts)
      : ngettext("Colour row {row} on board {boards}.", "Colour row {row} on boards {boards}.", count, facts);
  const target = state.colourTarget?.row === at ? state.colourTarget : null;
  return paragraph(where, target && hasMouse() && _("Typed colours go to board {board}.", { board: target.board + 1 }));
}

/** @param {string} word */
const notListed = (word) => _("{word} is not in our list.", { word });

const hasMouse = () => matchMedia("(pointer: fine)").matches;

const endingChoices = () => [
  button(_("Review this game"), () => act(reviewGame), { class: "primary" }),
  button(_("New game"), () => act(newGame)),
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
    const text = _("The winning word does not fit the colours of row {row}. One of the two rows is wrong.", repair);
    return { text, tone: "warning", choices: [repairButton(state, repair)] };
  }
  const kept = entriesLike(state, game).length > 0 && _("It is in your journal.");
  const extra = game.rows.length > countedRows(game).length && _("The rows after it do not count.");
  return { text: paragraph(replyTo(state, "advice")?.summary ?? _("Solved."), extra, kept), choices: endingChoices() };
}

/**
 * @param {State} state
 * @param {Advice | null} advice
 * @returns {Status}
 */
function adviceStatus(state, advice) {
  const { game } = state;
  const isStale = isAwaited(state, "advice");
  const noAnswer = advice && noAnswerStatus(state, advice);
  if (noAnswer && isFinished(game)) return { ...noAnswer, aside: button(_("Review"), () => act(reviewGame)) };
  if (noAnswer) return { ...noAnswer, isStale };
  if (isFinished(game)) return { text: _("That was the last turn. Did the word get away?"), choices: endingChoices() };
  if (lacksFirstLetter(game)) return { text: welcome(game) };
  if (state.hide) return hintStatus(state);
  if (!hasClues(state)) return { text: welcome(game) };
  if (!advice) return { text: _("Thinking…") };

  const hasUnlisted = game.rows.some((row) => row.word === state.unlisted);
  const unlisted = hasUnlisted && notListed(state.unlisted);
  const { trap, turns_left: turns } = advice;
  const danger =
    trap &&
    ngettext(
      "Careful: many words fit {pattern}, with {count} turn left.",
      "Careful: many words fit {pattern}, with {count} turns left.",
      turns ?? 0,
      { pattern: trap.pattern },
    );
  const text = paragraph(unlisted, advice.summary, danger, turns === 1 && _("This is the last turn."), advice.headline);
  return { text, tone: unlisted || danger ? "warning" : undefined, isStale };
}

/**
 * What is amiss, if no listed answer fits some board.
 * @param {State} state
 * @param {Advice} advice
 * @returns {Status | null}
 */
function noAnswerStatus(state, advice) {
  const boards = latestReply(state, "drawing")?.boards ?? [];
  const at = boards.findIndex((board) => !board.won && board.candidates === 0);
  if (at === -1) return null;
  const { refused, others } = boards[at];
  const tone = "warning";
  const hints = state.hide ? hintStatus(state).choices : undefined;
  if (refused.length) {
    const text = state.hide
      ? _("You refused a word that fits.")
      : _("You refused {word}, which fits.", { word: refused[0] });
    const aside = button(_("Restore"), () => act(restore, refused));
    return { text, tone, aside, choices: hints };
  }

  const board = boards.length > 1 ? at + 1 : null;
  const repairs = isAwaited(state, "advice") ? [] : advice.fixes; // an earlier position's could spoil a row
  const seeRepairs = () => document.getElementById("repairs")?.scrollIntoView({ block: "center" });
  if (others > 0) {
    if (state.hide && state.hintsAsked > 0) return null;
    const aside = repairs.length > 0 && button(_("Repairs"), seeRepairs);
    const text = board
      ? _("Only unlikely words fit board {board}. Is a colour wrong?", { board })
      : _("Only unlikely words fit these colours. Is a colour wrong?");
    return { text, tone, aside, choices: hints };
  }
  if (hasKnownLetters(state.game)) {
    const choices = [button(_("Change the known letters"), () => showPanel("letters"))];
    return { text: _("No word fits these colours and the known letters."), tone, choices };
  }
  const choices = repairs.slice(0, 1).map((repair) => repairButton(state, repair));
  const aside = repairs.length > 1 && button(_("Other repairs"), seeRepairs);
  const text = board
    ? _("No word fits board {board}. Check the tiles against your game.", { board })
    : _("No word fits these colours. Check the tiles against your game.");
  return { text, tone, choices, aside };
}

/**
 * @param {State} state
 * @returns {Status}
 */
function hintStatus(state) {
  const given = replyTo(state, "hints")?.lines.slice(0, state.hintsAsked) ?? [];
  if (isAwaited(state, "hints")) given.push(_("Thinking…"));
  const isDone = state.hintsAsked >= HINTS.length;
  const more = button(HINTS[state.hintsAsked] ?? _("No more hints"), () => act(askForHint), { disabled: isDone });
  return { text: given.at(-1) ?? (hasClues(state) ? _("Spoilers are hidden.") : welcome(state.game)), choices: [more] };
}

/**
 * Why the mode forbids the word that is being rated, or nothing.
 * @param {State} state
 */
function brokenRule(state) {
  const failure = failureOf(state, "rating");
  return failure?.code === "illegal_guess" ? messageOf(failure) : "";
}

/**
 * What the word in the field is worth.
 * @param {State} state
 * @returns {Status | null}
 */
function worthStatus(state) {
  if (brokenRule(state)) return { text: brokenRule(state), tone: "warning" };
  const advice = replyTo(state, "rating");
  if (!advice?.rated.length || state.hide) return null;
  const [rated] = advice.rated;
  const [best] = advice.suggestions;
  const { word } = rated;
  const [score, best_score] = [scoreOf(rated, state.game), scoreOf(best, state.game)];
  const facts = { word, score, measure: advice.measure, best: best.word, best_score };
  const worth =
    best.word === word
      ? _("{word}: {score} {measure} (the best).", facts)
      : _("{word}: {score} {measure} ({best} has {best_score}).", facts);
  const isUnlisted = replyTo(state, "wordInField")?.known === false;
  return { text: paragraph(rated.score !== null && worth, isUnlisted && notListed(word), outlookOf(rated)) };
}
