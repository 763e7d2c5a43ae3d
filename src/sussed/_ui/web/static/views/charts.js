// Bar charts. They are made of HTML, so their labels wrap and grow with the page's text.

import { _, ngettext, number, percent, rounded } from "../sentences.js";
import { el, indices } from "./dom.js";

/** @import { Evaluation, Grade } from "../state/replies.js" */

const MOST_BARS = 50;
const HUES = ["#5560d8", "#dd7a1f", "#1f9e7a", "#cc4f8e", "#8a8f1c", "#2f9bd0"];

/** After the first round, the hues come again, paler. @param {number} index */
export const hue = (index) => HUES[index % HUES.length] + (index < HUES.length ? "" : "88");

/**
 * @param {number} share Of the longest bar.
 * @param {string} [colour]
 */
const bar = (share, colour) => el("span", { class: "bar", "--share": share, "--hue": colour });

/**
 * @param {string} caption
 * @param {import("./dom.js").Described} content
 */
const figure = (caption, content) => el("figure", {}, content, el("figcaption", {}, caption));

/** @param {Grade[]} rows */
export function wordsLeft(rows) {
  const longest = Math.log(rows[0].before + 1);
  /** @type {(label: string, count: number, note: string) => import("./dom.js").Child[]} */
  const line = (label, count, note) => [
    el("bdi", {}, label),
    el(
      "div",
      {},
      bar(Math.log(count + 1) / longest),
      el("b", {}, number(count)),
      el("span", { class: "quiet" }, " ", note),
    ),
  ];
  const lines = rows.flatMap((row) =>
    line(row.guess, row.after, _("({words} expected)", { words: rounded(row.expected, 1) })),
  );
  const content = el("div", { class: "horizontal-bars" }, line(_("at first"), rows[0].before, ""), lines);
  return figure(_("The words left after each guess. The bars are on a log scale."), content);
}

/**
 * The player's groups beside the best guess's, largest first and to one scale.
 * @param {Grade} row
 */
export function groupSizes(row) {
  const tallest = Math.max(row.buckets[0], row.best_buckets[0]);
  const slots = Math.min(MOST_BARS, Math.max(row.buckets.length, row.best_buckets.length, 8));
  /** @type {(word: string, sizes: number[], colour?: string) => import("./dom.js").Child} */
  const side = (word, sizes, colour) => {
    const bars = sizes.slice(0, slots).map((size) => bar(size / tallest, colour));
    const about = ngettext(
      "{word}: {count} group, the largest has {largest}",
      "{word}: {count} groups, the largest has {largest}",
      sizes.length,
      { word, largest: sizes[0] },
    );
    return el("div", {}, el("div", { class: "vertical-bars", "--slots": slots }, bars), about);
  };
  const sides = [side(row.guess, row.buckets), row.best !== row.guess && side(row.best, row.best_buckets, "var(--g)")];
  return figure(_("How the words split. More and lower bars are better."), el("div", { class: "sides" }, sides));
}

/**
 * Games by their number of guesses, with a bar for each strategy. Those from `last` up count together.
 * @param {Evaluation[]} results
 * @param {number} last
 */
export function distributions(results, last) {
  /** @type {(result: Evaluation, guesses: number) => number} */
  const share = ({ histogram, games }, guesses) => {
    const counts = Object.entries(histogram).filter(([taken]) => Math.min(Number(taken), last) === guesses);
    return counts.reduce((sum, [, count]) => sum + count, 0) / games;
  };
  const taken = results.flatMap((result) => Object.keys(result.histogram).map(Number));
  const first = Math.min(...taken, last);
  const groups = indices(Math.min(Math.max(...taken), last) - first + 1).map((at) => first + at);
  const longest = Math.max(...results.flatMap((result) => groups.map((guesses) => share(result, guesses))));

  /** @param {number} guesses */
  const line = (guesses) => {
    const bars = results.map((result, at) => {
      const part = share(result, guesses);
      const name = el("span", { class: "unseen" }, `${result.strategy} `);
      return el("div", { class: "thin" }, bar(part / longest, hue(at)), name, percent(part));
    });
    return [el("b", {}, guesses === last ? `${last}+` : guesses), el("div", {}, bars)];
  };
  return figure("The share of games by guesses taken.", el("div", { class: "horizontal-bars" }, groups.flatMap(line)));
}
