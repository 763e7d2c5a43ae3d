// The Explore view: a strategy's tree, and strategies side by side.

import { call, callLong, latest } from "./api.js";
import { distributions, hue } from "./charts.js";
import { $, counted, el, number, onSubmit, show, table } from "./dom.js";
import { written } from "./rows.js";
import { address, current, gameOf, go } from "./state.js";
import { fixedTiles, pips } from "./tiles.js";

const RIVALS = ["best", "entropy", "positional"];
const comparing = latest();
let grown = { question: null, tree: null };
let compared = null; // the game that the comparison on show is for

export async function showExplore(state, signal) {
  const game = gameOf(state);
  if (compared !== JSON.stringify([game, state.boards])) {
    comparing();
    show($("comparison"));
  }
  $("opener").value = state.opener;
  if (!state.grown) return show($("tree"), el("p", { class: "quiet" }, `See what ${state.strategy} plays after every colouring, on one board.`));
  const question = { ...game, strategy: state.strategy, opener: state.opener || null };
  if (grown.question !== JSON.stringify(question)) {
    const tree = await callLong("tree", question, $("tree"), signal);
    if (!tree) return signal.aborted || history.replaceState(null, "", address({ grown: "" })); // or it would start again
    grown = { question: JSON.stringify(question), tree };
  }
  let node = grown.tree;
  const [path, rows] = [[], []];
  for (const colours of state.path.split(",")) {
    if (!Object.hasOwn(node.branches, colours)) break;
    path.push(colours);
    rows.push(written(node.guess, [colours]));
    node = node.branches[colours];
  }
  showNode(node, path, await call("drawing", { ...game, rows }, signal));
}

function showNode(node, path, drawing) {
  const walk = (steps) => () => go({ path: steps.join(",") });
  const walking = $("tree").contains(document.activeElement);
  const heading = el("h3", { tabindex: -1 }, "Play ", el("bdi", {}, node.guess));
  const branch = ([colours, { games, guess, expected }]) => [
    el("button", { onclick: walk([...path, colours]) }, pips(colours, drawing)),
    number(games),
    el("bdi", {}, guess),
    expected.toFixed(2),
  ];
  const branches = Object.entries(node.branches);
  document.body.style.setProperty("--length", drawing.length);
  show($("tree"),
    drawing.rows.map((row, at) => el("div", { class: "row" }, fixedTiles(row.faces, row.colours[0], drawing),
      el("button", { class: "small", "aria-label": `Back to guess ${at + 1}`, onclick: walk(path.slice(0, at)) }, "↺"))),
    heading,
    el("p", {}, `${counted(node.games, "answer")}: ${node.expected.toFixed(3)} guesses expected from here, ${node.worst} at worst.`,
      node.wins && (branches.length ? " It may be the answer itself." : " It is the answer.")),
    branches.length > 0 && el("div", { class: "scroll" }, table(["If you see", "answers", "play", "more guesses"], branches.map(branch))));
  if (walking) heading.focus();
}

async function compare() {
  const state = current();
  const strategy = [...$("rivals").querySelectorAll(":checked")].map((box) => box.value);
  if (!strategy.length) throw new Error("choose at least one strategy");
  const [game, boards] = [gameOf(state), Number(state.boards)];
  compared = JSON.stringify([game, state.boards]);
  const question = { ...game, boards, strategy, sample: Number($("sample").value) || null };
  const reply = await callLong("evaluate", question, $("comparison"), comparing());
  if (!reply) return;
  const results = reply.results.toSorted((one, other) => one.mean - other.mean);
  const cells = ({ strategy, mean, standard_error, worst, lost }, at) => {
    const swatch = el("span", { class: "swatch" });
    swatch.style.background = hue(at);
    return [[swatch, strategy], mean.toFixed(3) + (standard_error ? ` ±${standard_error.toFixed(2)}` : ""), worst, number(lost)];
  };
  show($("comparison"), distributions(results, (game.turns || boards + 5) + 1), table(["Strategy", "mean", "worst", "lost"], results.map(cells)));
}

export function setUpExplore({ strategies }) {
  const box = (name) => el("label", { class: "check" }, el("input", { type: "checkbox", value: name, checked: RIVALS.includes(name) }), name);
  show($("rivals"), strategies.map(box));
  onSubmit("walk", () => go({ opener: $("opener").value.trim(), grown: "1", path: "" }));
  onSubmit("compare", compare);
}
