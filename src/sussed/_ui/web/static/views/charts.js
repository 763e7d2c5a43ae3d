// Charts. Their labels are HTML, so that they wrap and grow with the page's text.

import { _, dayOf, listOf, number, percent, rounded } from "../sentences.js";
import { dayOfGame } from "../state/journal.js";
import { el, indices } from "./dom.js";

/** @import { Evaluation, FinishedGame, Grade } from "../state/replies.js" */

const GAMES_PLOTTED = 60;
const GAMES_IN_MEAN = 5;
const TOP_MARK = 99;
const GOLDEN_ANGLE = 137.5; // so that no hue comes again

/** @param {number} index */
export const hue = (index) => `hsl(${235 + index * GOLDEN_ANGLE} 60% ${[55, 42, 68][index % 3]}%)`;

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
 * A dot for each game's skill, and a line for the mean of the latest few.
 * @param {FinishedGame[]} games The oldest first.
 */
export function skillTrend(games) {
  const graded = games.filter(({ skill }) => skill !== null).slice(-GAMES_PLOTTED);
  if (graded.length < 2) return null;
  const skills = graded.map(({ skill }) => skill ?? 0);
  const lowest = Math.min(50, 10 * Math.floor(Math.min(...skills) / 10));
  const x = (/** @type {number} */ at) => 5 + (290 * at) / (skills.length - 1);
  const y = (/** @type {number} */ skill) => 5 + (80 * (TOP_MARK - skill)) / (TOP_MARK - lowest);
  const means = skills.map((_skill, at) => meanOf(skills.slice(Math.max(0, at + 1 - GAMES_IN_MEAN), at + 1)));
  const plot = el(
    "svg",
    { viewBox: "0 0 300 90", role: "img", "aria-label": listOf(skills.map(number)) },
    el("path", { class: "rule", d: "M0 5H300M0 85H300" }),
    el("path", { d: `M${means.map((mean, at) => `${x(at)} ${y(mean)}`).join("L")}` }),
    skills.map((skill, at) => el("circle", { cx: x(at), cy: y(skill), r: 3 })),
  );
  /** @type {(name: string, ends: string[]) => import("./dom.js").Child} */
  const axis = (name, ends) => el("div", { class: `quiet ${name}` }, ...ends.map((end) => el("span", {}, end)));
  const days = [graded[0], graded[graded.length - 1]].map((played) => dayOf(dayOfGame(played)));
  const content = el(
    "div",
    { class: "trend", dir: "ltr" },
    axis("marks", [TOP_MARK, lowest].map(number)),
    plot,
    axis("days", days),
  );
  return figure(_("The skill of each game. The line is the mean of the last five."), content);
}

/** @param {number[]} numbers */
const meanOf = (numbers) => numbers.reduce((sum, each) => sum + each) / numbers.length;

/** @param {FinishedGame[]} games */
export function guessesTaken(games) {
  const taken = games.filter(({ won }) => won).map(({ rows }) => rows.length);
  if (taken.length < 2) return null;
  const fewest = Math.min(...taken);
  const counts = indices(Math.max(...taken) - fewest + 1).map(
    (at) => taken.filter((each) => each === fewest + at).length,
  );
  const lines = counts.flatMap((count, at) => [
    el("b", {}, number(fewest + at)),
    el("div", { class: "thin" }, bar(count / Math.max(...counts)), number(count)),
  ]);
  return figure(_("Wins, by the guesses that they took."), el("div", { class: "horizontal-bars" }, lines));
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
