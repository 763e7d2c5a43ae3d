// The Review view: the verdict first, and each row's details on request.

import { dayToKeep, keepReviewed } from "../actions/journal.js";
import { noteCopied } from "../actions/review.js";
import { _, listOf, ngettext, number, paragraph, percent, rounded, withWordsIsolated } from "../sentences.js";
import { today } from "../state/game.js";
import { entriesLike } from "../state/journal.js";
import { failureOf, isAwaited, replyTo } from "../state/questions.js";
import { guessesOfGame, isTypingGame, reviewedGame } from "../state/review.js";
import { doubtAt, facesOf } from "../state/state.js";
import { act } from "../store.js";
import { wordsLeft } from "./charts.js";
import { button, drafted, messagesView, panel, showPanel, viewLink } from "./controls.js";
import { el } from "./dom.js";
import { pictureButton } from "./picture-buttons.js";
import { reviewFormView } from "./review-form.js";
import { loadingText } from "./site.js";
import { directionOf, directionOfBoards, fixedTiles } from "./tiles.js";

/** @import { Grade, Review } from "../state/replies.js" */
/** @import { State } from "../state/state.js" */

/** @param {State} state */
export function reviewView(state) {
  const review = state.isReadingPicture ? null : replyTo(state, "review");
  const verdict = review ? withWordsIsolated(review.summary) : waitingText(state);
  return el(
    "div",
    { id: "review", class: "narrow" },
    reviewFormView(state),
    messagesView(state),
    el(
      "section",
      { id: "grades", class: verdict && "card" },
      el("h2", { "aria-live": "polite" }, verdict),
      review && keeping(state, review),
    ),
    review && details(state, review),
    el("div", { class: "buttons" }, pictureButton()),
  );
}

/** @param {State} state */
function waitingText(state) {
  const loading = state.loading && loadingText(state.loading);
  if (state.isReadingPicture) return paragraph(_("Reading the picture…"), loading);
  if (isAwaited(state, "review")) return paragraph(_("Grading…"), loading);
  if (failureOf(state, "review") || isTypingGame(state)) return "";
  if (doubtAt(state) !== -1) return _("A row of the picture is in doubt. Settle it in Solve first.");
  if (guessesOfGame(state)) return _("Your game is not finished. Tap Review if you do not mind seeing words that fit.");
  return _("Type a game, or read a screenshot of it, to see its skill and luck.");
}

/**
 * @param {State} state
 * @param {Review} review
 */
function keeping(state, review) {
  if (!review.finished) return null;
  const answer = !review.answer && button(_("Give the answer"), askForAnswer);
  if (entriesLike(state, reviewedGame(state, review)).length > 0) {
    return el(
      "div",
      { id: "kept", class: "buttons" },
      viewLink(state, "journal", _("✓ It is in your journal")),
      answer,
    );
  }
  return el(
    "div",
    { class: "buttons" },
    button(_("Keep this game"), () => act(keepReviewed, review), { id: "keep", class: "primary" }),
    el("input", {
      ...drafted(state, "day", dayToKeep(state)),
      type: "date",
      max: today(),
      "aria-label": _("Played on"),
    }),
    answer,
  );
}

function askForAnswer() {
  showPanel("played");
  document.getElementById("answer")?.focus();
}

/**
 * @param {State} state
 * @param {Review} review
 */
function details(state, review) {
  /** @type {(name: "reviewedRows" | "botsRows", row: { guess: string, colours: string }, at: number) => any} */
  const tiles = (name, { guess, colours }, at) => {
    const faces = replyTo(state, name)?.rows[at]?.faces ?? facesOf(state, guess);
    const boards = colours.split(",").map((each) => (each ? fixedTiles(faces, each, directionOf(state)) : el("span")));
    if (boards.length === 1) return el("span", { class: "on-one-board" }, boards);
    return el("span", { class: "on-boards", dir: directionOfBoards(state) }, boards);
  };
  const bot = review.bot.map((row, at) => tiles("botsRows", row, at));
  return el(
    "div",
    { id: "details" },
    el("p", { class: "quiet" }, _("Tap a row to see what there is to learn from it.")),
    el("div", {}, ...review.rows.map((row, at) => gradeView(row, at, tiles("reviewedRows", row, at)))),
    el("div", {}, ...review.notes.map((note) => el("p", { class: "note" }, note))),
    bot.length > 0 && panel(state, "bot", [_("How sussed would have played")], ...bot),
    panel(state, "words-left", [_("Words remaining")], wordsLeft(review.rows)),
    shareView(state, review.share),
  );
}

/**
 * @param {Grade} row
 * @param {number} at
 * @param {import("./dom.js").Child} tiles
 */
function gradeView(row, at, tiles) {
  const facts = { lost: rounded(row.lost, 2), risk: percent(row.risk ?? 0), words: listOf(row.words), luck: row.luck };
  const figures = paragraph(
    !row.forced && _("Your luck on this row was {luck}.", facts),
    row.lost > 0 && row.exact && _("Expected guesses lost: {lost}.", facts),
    row.lost > 0 && !row.exact && _("Expected guesses lost: about {lost}.", facts),
    (row.risk ?? 0) >= 0.001 && _("It added {risk} to the risk of losing.", facts),
    row.words.length > 1 &&
      ngettext("The {count} word left: {words}.", "The {count} words left: {words}.", row.words.length, facts),
  );
  const skill = el("span", { class: "quiet" }, !row.forced && _("skill {skill}", { skill: row.skill }));
  return el(
    "details",
    { class: "grade" },
    el("summary", {}, el("b", {}, number(at + 1)), tiles, skill),
    el("p", { class: row.gave_up_sure_win && "note" }, withWordsIsolated(row.remark)),
    el("p", { class: "quiet" }, figures),
  );
}

/**
 * @param {State} state
 * @param {string} share
 */
function shareView(state, share) {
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
  return panel(
    state,
    "sharing",
    [_("Share, with no spoilers")],
    el("pre", { id: "shared" }, share),
    el("div", { class: "buttons" }, button(_("Copy"), copy), outcome),
  );
}
