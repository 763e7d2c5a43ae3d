// Explore's right half: strategies side by side.

import { setDraft } from "../actions/drafts.js";
import { compare } from "../actions/explore.js";
import { number, paragraph } from "../sentences.js";
import { limitOf } from "../state/game.js";
import { replyTo } from "../state/questions.js";
import { act } from "../store.js";
import { distributions, hue } from "./charts.js";
import { checkbox, form, select, table } from "./controls.js";
import { el } from "./dom.js";
import { workView } from "./work.js";

/** @import { Evaluation } from "../state/replies.js" */
/** @import { State } from "../state/state.js" */

const USUAL_RIVALS = "best,entropy,positional";
const USUAL_SAMPLE = 200;

/** @param {State} state */
export function comparisonView(state) {
  const { drafts, explore, game } = state;
  const strategies = replyTo(state, "catalogue")?.strategies ?? [];
  const ticked = (drafts.rivals ?? (explore.rivals.join(",") || USUAL_RIVALS)).split(",").filter(Boolean);
  /** @param {string} name */
  const box = (name) =>
    checkbox(name, ticked.includes(name), (isOn) => {
      const rivals = strategies.filter((each) => (each === name ? isOn : ticked.includes(each)));
      act(setDraft, "rivals", rivals.join(","));
    });

  /** @type {[number, string][]} */
  const samples = [USUAL_SAMPLE, 1000].map((games) => [games, `${number(games)} at random`]);
  if (game.boards === 1) samples.push([0, "Every answer"]); // several boards have too many games
  const wanted = Number(drafts.sample ?? (explore.rivals.length ? explore.sample : USUAL_SAMPLE));
  const sample = samples.some(([games]) => games === wanted) ? wanted : USUAL_SAMPLE;

  const results = replyTo(state, "comparison")?.results;
  return el(
    "section",
    { "aria-labelledby": "compare-title" },
    el("h2", { id: "compare-title" }, "Compare strategies"),
    form(
      { id: "compare" },
      () => act(compare, ticked, sample),
      el("fieldset", {}, el("legend", {}, "Strategies"), el("div", { class: "buttons" }, strategies.map(box))),
      ticked.length === 0 && el("p", { class: "fault", role: "alert" }, "Choose at least one strategy."),
      el(
        "div",
        { class: "line" },
        el("label", { for: "sample" }, "Games"),
        select("sample", samples, sample, (games) => act(setDraft, "sample", games)),
        el("button", { class: "primary", disabled: ticked.length === 0 }, "Compare"),
      ),
    ),
    el(
      "div",
      { id: "comparison" },
      workView(state, "comparison", () => act(compare, [], 0)),
      results && resultsView(state, results),
    ),
  );
}

/**
 * @param {State} state
 * @param {Evaluation[]} unsorted
 */
function resultsView({ game }, unsorted) {
  /** @param {Evaluation} result */
  const meanOf = (result) => result.weighted_mean ?? result.mean;
  const results = [...unsorted].sort((one, other) => meanOf(one) - meanOf(other));
  const isWeighted = results[0].weighted_mean !== null;

  /** @type {(result: Evaluation, at: number) => (import("./dom.js").Child | import("./dom.js").Child[])[]} */
  const cells = ({ strategy, opener, mean, weighted_mean, standard_error, worst, lost }, at) => [
    [
      el("span", { class: "swatch", "--hue": hue(at) }),
      strategy,
      el("span", { class: "tag" }, opener ? ["opens with ", el("bdi", {}, opener)] : "any opener"),
    ],
    ...(weighted_mean === null ? [] : [weighted_mean.toFixed(3)]),
    [mean.toFixed(3), standard_error !== null && el("span", { class: "tag" }, `±${standard_error.toFixed(2)}`)],
    worst,
    number(lost),
  ];
  const headers = ["Strategy", ...(isWeighted ? ["weighted mean"] : []), "mean", "worst", "lost"];
  const notes = [
    results[0].games === 1 ? "Each played the same game." : `Each played the same ${number(results[0].games)} games.`,
    isWeighted && "The weighted mean counts likelier answers for more, and “best” plays for that.",
    isWeighted && !game.list && !game.vocabulary && "It also keeps to familiar words, while the others play any.",
  ];
  return el(
    "div",
    {},
    el("p", {}, paragraph(...notes)),
    el("div", { class: "fitted" }, table(headers, results.map(cells))),
    distributions(results, limitOf({ ...game, turns: game.turns || null }) + 1),
  );
}
