// Charts as SVG. Each has a caption, and a label that says the same in words.

import { el, number, svg } from "./dom.js";

const WIDTH = 400;
const MOST_BARS = 60;

export const hue = (index) => ["#5560d8", "#dd7a1f", "#1f9e7a", "#cc4f8e", "#8a8f1c", "#2f9bd0"][index % 6] + (index < 6 ? "" : "88");

const figure = (height, label, caption, ...marks) =>
  el("figure", {}, svg("svg", { viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": label }, marks), el("figcaption", {}, caption));

const text = (x, y, content, anchor = "middle") => svg("text", { x, y, "text-anchor": anchor }, content);
const axis = (y) => svg("line", { class: "axis", x1: 0, x2: WIDTH, y1: y, y2: y });

export function wordsLeft(rows) {
  const counts = [rows[0].before, ...rows.map((row) => row.after)];
  const x = (at) => 34 + (at * (WIDTH - 68)) / rows.length;
  const y = (count) => 150 - (125 * Math.log(Math.max(count, 1))) / Math.log(Math.max(counts[0], 2));
  return figure(185, `Words left: ${counts.join(", ")}`, "Dots are the words left and rings those expected, on a log scale.",
    axis(160),
    svg("polyline", { class: "trace", points: counts.map((count, at) => `${x(at)},${y(count)}`).join(" ") }),
    rows.map((row, at) => [svg("circle", { class: "ring", cx: x(at + 1), cy: y(row.expected), r: 6 }), text(x(at + 1), 177, row.guess)]),
    counts.map((count, at) => [svg("circle", { class: "dot", cx: x(at), cy: y(count), r: 4 }), text(x(at) + 6, y(count) - 9, number(count), "start")]),
    text(x(0), 177, "start"));
}

/** The player's buckets beside the best guess's, largest first and to one scale. */
export function buckets(row) {
  const sides = [[row.guess, row.buckets, "ours"], [row.best, row.best_buckets, "theirs"]].slice(0, row.best === row.guess ? 1 : 2);
  const tallest = Math.max(row.buckets[0], row.best_buckets[0]);
  const slots = Math.min(MOST_BARS, Math.max(row.buckets.length, row.best_buckets.length, 8));
  const step = (WIDTH / sides.length - 12) / slots;
  const about = (sizes) => `${number(sizes.length)} ${sizes.length === 1 ? "bucket" : "buckets"}, largest ${number(sizes[0])}`;
  return figure(100, sides.map(([word, sizes]) => `${word}: ${about(sizes)}`).join("; "), "How the words split. More and lower bars are better.",
    sides.map(([word, sizes, look], side) => {
      const left = (side * WIDTH) / 2;
      const bar = (size, at) => {
        const height = Math.max(1, (62 * size) / tallest);
        return svg("rect", { class: look, x: left + at * step, y: 64 - height, width: step * 0.8, height });
      };
      return [sizes.slice(0, slots).map(bar), text(left, 80, word, "start"), text(left, 95, about(sizes), "start")];
    }));
}

/** Games by number of guesses, a group of bars for each; all past `last` count together. */
export function distributions(results, last) {
  const share = ({ histogram, games }, guesses) =>
    Object.entries(histogram).reduce((sum, [taken, count]) => sum + (Math.min(taken, last) === guesses ? count : 0), 0) / games;
  const first = Math.min(...results.flatMap((result) => Object.keys(result.histogram).map(Number)), last);
  const columns = Array.from({ length: last - first + 1 }, (_, at) => first + at);
  const tallest = Math.max(...results.flatMap((result) => columns.map((guesses) => share(result, guesses))));
  const group = (WIDTH - 34) / columns.length;
  const y = (part) => 175 - (160 * part) / tallest;
  const percent = (part) => `${Math.round(100 * part)}%`;
  const label = results.map((result) => `${result.strategy}: ${columns.map((n) => `${percent(share(result, n))} in ${n}`).join(", ")}`);
  return figure(198, label.join("; "), "The share of games by guesses taken. Bars are in the table's order.",
    [0, tallest / 2, tallest].map((part) => [axis(y(part)), text(0, y(part) - 3, percent(part), "start")]),
    columns.map((guesses, column) => [
      results.map((result, at) => {
        const [width, top] = [(0.84 * group) / results.length, y(share(result, guesses))];
        return svg("rect", { fill: hue(at), x: 34 + (column + 0.08) * group + at * width, y: top, width: width * 0.9, height: 175 - top });
      }),
      text(34 + (column + 0.5) * group, 192, guesses === last ? `${last}+` : `${guesses}`),
    ]));
}
