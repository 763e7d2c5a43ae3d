// The form in which a game is typed for review.

import { setOpen } from "../actions/looking.js";
import { takeLanguageOfWord, useNormalMode } from "../actions/options.js";
import { sendReview } from "../actions/review.js";
import { _, nameOfLanguage } from "../sentences.js";
import { canBeRetried, failureOf, languageOf, QUESTIONS } from "../state/questions.js";
import { reviewForm } from "../state/review.js";
import { act } from "../store.js";
import { button, drafted, failureView, field, form } from "./controls.js";
import { el } from "./dom.js";

/** @import { Failure } from "../state/replies.js" */
/** @import { State } from "../state/state.js" */

/**
 * It stays open while there is no review to show.
 * @param {State} state
 */
export function reviewFormView(state) {
  const isNeeded = !QUESTIONS.review(state) || failureOf(state, "review") !== null || state.isReviewSent;
  /** @param {{ target: HTMLDetailsElement }} event */
  const ontoggle = ({ target }) => isNeeded || act(setOpen, "played", target.open);
  const props = { id: "played", open: isNeeded || Boolean(state.open.played), ontoggle };
  return el("details", props, el("summary", {}, _("Type a game")), fields(state));
}

/** @param {State} state */
function fields(state) {
  const { guesses, answer, share } = reviewForm(state);
  const failure = failureOf(state, "review");
  const culprit = failure && fieldAtFault(state, failure);
  /** @param {string} name */
  const failureAt = (name) => (culprit === name ? failure : null);
  const language = languageOf(state, failure?.facts.lang);
  const breaksMode = failure?.code === "illegal_guess" && state.game.mode !== "normal";

  const inputs = {
    // Translators: an example of two guesses. Take words of your own language.
    guesses: el("input", { ...drafted(state, "guesses", guesses), required: true, placeholder: _("crane moist") }),
    answer: el("input", { ...drafted(state, "answer", answer), placeholder: _("if you missed it"), maxlength: 400 }),
    share: el("textarea", { ...drafted(state, "share", share), rows: 1, placeholder: _("optional") }),
  };
  return form(
    { class: "fields" },
    () => act(sendReview),
    field(_("Your guesses, in order"), inputs.guesses, { failure: failureAt("guesses"), isWide: true }),
    field(_("The answer"), inputs.answer, { failure: failureAt("answer") }),
    field(_("Share text"), inputs.share, { failure: failureAt("share") }),
    el("button", { class: "primary" }, _("Review")),
    language &&
      button(_("Use {language}", { language: nameOfLanguage(language) }), () => act(takeLanguageOfWord, language.code)),
    breaksMode && button(_("Use normal mode"), () => act(useNormalMode)),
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
  return isOfAnswer || facts.option === "answer" ? "answer" : "guesses";
}
