// The advice in full: the best words with their figures, the words that fit, and why one does not.

import { askWhyNot, listMore, showGroups } from "../actions/looking.js";
import { restore } from "../actions/words.js";
import { SITE } from "../local/build.js";
import { _, DIRECTION, isolated, listOf, ngettext, number, percent } from "../sentences.js";
import { lacksFirstLetter } from "../state/game.js";
import { failureOf, isAheadOfAdvice, isAwaited, latestReply, replyTo } from "../state/questions.js";
import { isWon } from "../state/rows.js";
import { hasClues, refusedIn, waitingRow, wordsListed } from "../state/state.js";
import { act } from "../store.js";
import { refuseButton } from "./board.js";
import { button, drafted, failureView, form, table, wordButton } from "./controls.js";
import { el } from "./dom.js";
import { lettersView } from "./letters.js";
import { repairsView } from "./repairs.js";
import { directionOf } from "./tiles.js";
import { LEAST_RISK, scoreOf } from "./wording.js";

/** @import { Advice, DrawnBoard, Suggestion } from "../state/replies.js" */
/** @import { State } from "../state/state.js" */

const NEEDED = /** @type {const} */ (["advice", "drawing", "waitingCheck", "newRowCheck"]);

/** @param {State} state */
export function adviceView(state) {
  const isBusy = NEEDED.some((name) => isAwaited(state, name)) || state.isReadingPicture;
  const advice = isAheadOfAdvice(state) ? null : latestReply(state, "advice");
  const isOpen = advice !== null && !state.hide && advice.suggestions.length > 0;
  const waiting = waitingRow(state);
  const notes = [...(advice?.notes ?? []), isOpen && advice.headline, isOpen && trapWarning(advice)].filter(Boolean);
  return el(
    "section",
    { id: "advice", class: "card", "aria-label": _("Advice"), "aria-busy": `${isBusy}` },
    el("h2", { id: "summary" }, summaryOf(state, advice)),
    el(
      "p",
      { id: "waiting-note", class: "quiet" },
      waiting && advice ? _("Before {word} has its colours.", { word: waiting.word }) : " ",
    ),
    !SITE && isBusy && !advice && el("p", { class: "quiet slow" }, _("The first advice on a machine takes a while.")),
    repairsView(state, waiting ? [] : (replyTo(state, "advice")?.fixes ?? [])),
    isOpen && suggestions(state, advice),
    el("div", {}, ...notes.map((note) => el("p", { class: "note" }, note))),
    isOpen && remaining(state),
    refusals(state),
    hasClues(state) && !isWon(state.game) && whyNot(state),
    state.game.boards === 1 && lettersView(state),
  );
}

/**
 * The pattern is set apart, or in a right-to-left game a dot at its end would change sides.
 * @param {Advice} advice
 */
const trapWarning = ({ trap }) => trap?.warning.replace(trap.pattern, isolated);

/**
 * @param {State} state
 * @param {Advice | null} advice
 */
function summaryOf(state, advice) {
  if (lacksFirstLetter(state.game)) return _("The advice follows once the first letter is known.");
  if (!advice) return state.loading || isAwaited(state, "advice") ? _("Thinking…") : _("No advice yet.");
  return state.hide && advice.suggestions.length > 0 ? _("Spoilers are hidden.") : advice.summary;
}

/**
 * @param {State} state
 * @param {Advice} advice
 */
function suggestions({ game }, advice) {
  const { best_answer: answer, best_probe: probe } = advice;
  const shown = [...advice.suggestions];
  for (const each of [answer, probe]) {
    if (each && !shown.some(({ word }) => word === each.word)) shown.push(each);
  }

  /** @param {Suggestion} suggestion */
  const cells = (suggestion) => {
    const { word, chance } = suggestion;
    const tags = [
      suggestion.proven && _("proven best"),
      suggestion.rare && _("rare"),
      word === answer?.word && (game.named.adversary ? _("best that fits") : _("best that can win")),
      word === probe?.word && _("best test of letters"),
      advice.trap?.words.includes(word) && _("in the trap"),
      riskTag(suggestion),
    ];
    const score = scoreOf(suggestion, game);
    const figure = { class: "figure", "aria-label": _("{score}: why {word} is good", { score, word }) };
    return [
      [wordButton(word), el("span", { class: "tag" }, listOf(tags))],
      button(score, () => act(showGroups, word), figure),
      chance ? percent(chance) : "–",
      number(suggestion.worst),
      refuseButton(word, "✕", { class: "small" }),
    ];
  };
  const scope = shown.find((each) => each.scope)?.scope;
  // Translators: narrow columns. The first holds the words to play, and the last a button for one that the game refused.
  const headers = [_("Play"), advice.measure, _("chance to\u00a0win"), _("left at\u00a0worst"), _("refused?")];
  return el(
    "div",
    { class: "fitted" },
    table(headers, shown.map(cells), { id: "suggestions" }),
    scope && el("p", { id: "scope", class: "quiet" }, scope.summary),
    el("p", { class: "quiet" }, _("Tap a figure to see why the word is good.")),
  );
}

/** @param {Suggestion} suggestion */
function riskTag({ risk, losses }) {
  if (!risk) return "";
  if (losses && risk < LEAST_RISK)
    return ngettext("misses {count} obscure word", "misses {count} obscure words", losses);
  return _("{risk} risk of losing", { risk: percent(risk) });
}

/** @param {State} state */
function remaining(state) {
  const dir = directionOf(state);
  const boards = hasClues(state) ? (latestReply(state, "drawing")?.boards ?? []) : [];

  /** @type {(title: string, words: string[], count: number) => import("./dom.js").Child} */
  const list = (title, words, count) => {
    const isCutShort = words.length >= wordsListed(state) || isAwaited(state, "drawing");
    const unlisted = count - words.length;
    const more = isCutShort && unlisted > 0 && ngettext("and {count} more", "and {count} more", unlisted);
    const buttons = [
      ...words.map((word) => wordButton(word)),
      more && button(more, () => act(listMore), { class: "more", dir: DIRECTION }),
    ];
    return words.length > 0 && el("div", {}, el("h3", {}, title), el("div", { class: "words", dir }, buttons));
  };

  /** @type {(board: DrawnBoard, at: number) => import("./dom.js").Child} */
  const ofBoard = ({ won, answers, candidates, other_words, others }, at) => {
    const [words, count] = candidates ? [answers, candidates] : [other_words, others];
    const title = ngettext("Board {board}: {count} word", "Board {board}: {count} words", count, { board: at + 1 });
    return !won && list(title, words, count);
  };

  if (boards.length !== 1) return el("div", { id: "remaining" }, boards.map(ofBoard));
  const [{ answers, candidates, other_words, others }] = boards;
  const lists = [
    list(_("Answers that fit"), answers, candidates),
    list(_("Unlikely words that fit"), other_words, others),
  ];
  return el("div", { id: "remaining" }, lists);
}

/** @param {State} state */
function refusals(state) {
  /** @param {string} word */
  const offer = (word) =>
    button(`${word} ↺`, () => act(restore, [word]), { class: "word", "aria-label": _("Restore {word}", { word }) });
  const words = refusedIn(state);
  const title = el("h3", {}, _("Refused by your game"));
  return words.length > 0 && el("div", { id: "refused" }, title, el("div", { class: "words" }, words.map(offer)));
}

/** @param {State} state */
function whyNot(state) {
  const question = form(
    { class: "line" },
    () => act(askWhyNot),
    el("label", { for: "why" }, _("Why not")),
    el("input", { ...drafted(state, "why", ""), placeholder: _("a word"), maxlength: 100 }),
    el("button", {}, _("Ask")),
  );
  const answer = el("p", { id: "because", role: "status" }, replyTo(state, "why")?.lines.join(" "));
  return el("div", {}, question, answer, failureView(failureOf(state, "why")));
}
