// The Review view.

import { takeLanguageOfWord } from "../actions/options.js";
import { noteCopied, reviewGame, sendReview } from "../actions/review.js";
import { undo } from "../actions/steps.js";
import { _, listOf, ngettext, number, paragraph, percent, rounded } from "../sentences.js";
import { canBeRetried, failureOf, isAwaited, languageOf, replyTo } from "../state/questions.js";
import { guessesOfGame, reviewForm } from "../state/review.js";
import { facesOf } from "../state/state.js";
import { act } from "../store.js";
import { groupSizes, wordsLeft } from "./charts.js";
import { button, drafted, failureView, field, form } from "./controls.js";
import { el, indices } from "./dom.js";
import { historyView } from "./history.js";
import { directionOf, fixedTiles } from "./tiles.js";
import { withWordsIsolated } from "./wording.js";

/** @import { Grade, Failure, Review } from "../state/replies.js" */
/** @import { State } from "../state/state.js" */

const TOP_MARK = 99;

/** @param {State} state */
export function reviewView(state) {
  const review = replyTo(state, "review");
  return el(
    "div",
    { id: "review" },
    gameForm(state),
    state.notice &&
      el(
        "div",
        { class: "buttons note" },
        state.notice,
        button(_("Undo"), () => act(undo)),
      ),
    boardChoice(state),
    el("div", { id: "grades" }, el("h2", { "aria-live": "polite" }, review?.summary ?? waitingText(state))),
    review && grades(state, review),
    historyView(state),
  );
}

/** @param {State} state */
function waitingText(state) {
  if (isAwaited(state, "review")) return _("Grading…");
  if (failureOf(state, "review")) return "";
  if (guessesOfGame(state)) return _("Your game is not finished. Tap Review if you do not mind seeing words that fit.");
  return _("Enter a game to see its skill and luck.");
}

/** @param {State} state */
function gameForm(state) {
  const { guesses, answer, share } = reviewForm(state);
  const failure = failureOf(state, "review");
  const culprit = failure && fieldAtFault(state, failure);
  /** @param {string} name */
  const failureAt = (name) => (culprit === name ? failure : null);
  const language = languageOf(state, failure?.facts.lang);

  const inputs = {
    guesses: el("input", { ...drafted(state, "guesses", guesses), required: true, placeholder: _("crane moist") }),
    answer: el("input", { ...drafted(state, "answer", answer), placeholder: _("if you missed it"), maxlength: 100 }),
    share: el("textarea", { ...drafted(state, "share", share), rows: 1, placeholder: _("optional") }),
  };
  return form(
    { id: "played", class: "fields card" },
    () => act(sendReview),
    field(_("Your guesses, in order"), inputs.guesses, { failure: failureAt("guesses"), isWide: true }),
    field(_("The answer"), inputs.answer, { failure: failureAt("answer") }),
    field(_("Share text"), inputs.share, { failure: failureAt("share") }),
    el("button", { class: "primary" }, _("Review")),
    language && button(_("Use {language}", { language: language.name }), () => act(takeLanguageOfWord, language.code)),
    !culprit && failureView(failure),
  );
}

/**
 * @param {State} state
 * @param {Failure} failure
 */
function fieldAtFault({ review }, failure) {
  const { code, facts } = failure;
  if (canBeRetried(failure) || code === "no_list") return null;
  if (code === "bad_share" || facts.option === "share") return "share";
  const isOfAnswer = review.answer && !facts.row && `${facts.word}`.toLowerCase() === review.answer.toLowerCase();
  return isOfAnswer ? "answer" : "guesses";
}

/** @param {State} state */
function boardChoice(state) {
  const { game, review } = state;
  if (game.boards === 1 || game.rows.length === 0) return null;
  const buttons = indices(game.boards).map((board) =>
    button(_("Board {board}", { board: board + 1 }), () => act(reviewGame, board), {
      "aria-pressed": `${board === review.board}`,
    }),
  );
  const note = el("span", { class: "quiet" }, _("Each board is graded as if it were the only one."));
  return el("div", { class: "buttons" }, buttons, note);
}

/**
 * @param {State} state
 * @param {Review} review
 */
function grades(state, review) {
  /** @type {(name: "reviewedRows" | "botsRows", row: { guess: string, colours: string }, at: number) => any} */
  const tiles = (name, { guess, colours }, at) =>
    fixedTiles(replyTo(state, name)?.rows[at]?.faces ?? facesOf(state, guess), colours, directionOf(state));
  const bot = review.bot.map((row, at) => tiles("botsRows", row, at));
  const noBot = el("p", { class: "quiet" }, _("Give the answer above to see this."));
  return el(
    "div",
    {},
    el("div", {}, ...review.notes.map((note) => el("p", { class: "note" }, note))),
    el(
      "div",
      { class: "cards" },
      review.rows.map((row, at) => gradeCard(row, at, tiles("reviewedRows", row, at))),
      el("section", { class: "card" }, el("h3", {}, _("Words remaining")), wordsLeft(review.rows)),
      el(
        "section",
        { id: "bot", class: "card" },
        el("h3", {}, _("How sussed would have played")),
        bot.length ? bot : noBot,
      ),
      shareCard(state, review.share),
    ),
  );
}

/**
 * @param {Grade} row
 * @param {number} at
 * @param {import("./dom.js").Child} tiles
 */
function gradeCard(row, at, tiles) {
  /** @type {(name: string, value: number) => import("./dom.js").Child} */
  const mark = (name, value) =>
    el("label", { class: "mark" }, name, el("progress", { max: TOP_MARK, value }), el("b", {}, number(value)));
  const facts = { lost: rounded(row.lost, 2), risk: percent(row.risk ?? 0), words: listOf(row.words) };
  const figures = paragraph(
    row.lost > 0 && row.exact && _("Expected guesses lost: {lost}.", facts),
    row.lost > 0 && !row.exact && _("Expected guesses lost: about {lost}.", facts),
    (row.risk ?? 0) >= 0.001 && _("It added {risk} to the risk of losing.", facts),
    row.words.length > 1 &&
      ngettext("The {count} word left: {words}.", "The {count} words left: {words}.", row.words.length, facts),
  );
  return el(
    "section",
    { class: "card grade", "aria-label": _("Row {row}", { row: at + 1 }) },
    tiles,
    !row.forced && mark(_("Skill"), row.skill),
    !row.forced && mark(_("Luck"), row.luck),
    el("p", { class: row.gave_up_sure_win && "note" }, withWordsIsolated(row.remark)),
    el("p", { class: "quiet" }, figures),
    row.before > 1 && groupSizes(row),
  );
}

/**
 * @param {State} state
 * @param {string} share
 */
function shareCard(state, share) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(share);
      act(noteCopied, share);
    } catch {
      // A page that is served to another machine has no clipboard, so the player copies the selection.
      getSelection()?.selectAllChildren(/** @type {Element} */ (document.getElementById("shared")));
    }
  };
  const outcome = el("span", { role: "status", class: "quiet" }, state.copied === share && _("Copied."));
  return el(
    "section",
    { class: "card" },
    el("h3", {}, _("Share, with no spoilers")),
    el("pre", { id: "shared" }, share),
    el("div", { class: "buttons" }, button(_("Copy"), copy), outcome),
  );
}
