// The Solve view's right half: suggestions, repairs, hints and the words that remain.

import { call } from "./api.js";
import { $, complain, counted, el, number, show, table } from "./dom.js";
import { setColours } from "./rows.js";
import { go, refusedIn, setRefused } from "./state.js";
import { pips } from "./tiles.js";

const FEW = 8; // words shown for each of several boards

export async function showAdvice(state, asked, drawing, signal, play) {
  const question = { ...asked, strategy: state.strategy };
  const slow = setTimeout(() => {
    if (signal.aborted) return;
    show($("summary"), "Thinking…");
    show($("details"), el("p", { class: "quiet" }, "The first advice on a machine takes a while, as the solver compiles."));
  }, 1500);
  const advice = await call("suggest", question, signal).finally(() => clearTimeout(slow));
  const pick = (word) =>
    el("button", { class: "word", dir: "auto", "data-key": `play ${word}`, onclick: () => play(word).catch(complain) }, word);
  const open = !state.hide && advice.suggestions.length > 0;
  show($("quick"), open && ["Try", advice.suggestions.slice(0, 3).map(({ word }) => pick(word))]);
  $("because").textContent = "";
  $("why").hidden = advice.won || !drawing.rows.length;
  show($("summary"), state.hide && advice.suggestions.length ? "Spoilers are hidden." : advice.summary);
  show($("details"),
    [...advice.notes, open && advice.headline, open && advice.trap?.warning].map((note) => note && el("p", { class: "note" }, note)),
    repairs(advice, drawing, state.hide),
    open && [suggestions(advice, pick, state), drawing.rows.length > 0 && remaining(drawing, pick)],
    state.hide && advice.suggestions.length > 0 && hints(question, signal),
    advice.won && drawing.boards.length === 1 && reviewButton(drawing),
    refusals(state));
}

function repairs({ fixes, boards }, drawing, hide) {
  const button = ({ board, row, colours, reason, word }) =>
    el("button", { class: "fix", onclick: () => setColours(row - 1, board - 1, colours) },
      pips(colours, drawing), ` ${boards ? `Board ${board}, row` : "Row"} ${row}: ${reason}`,
      !hide && [". Then ", el("bdi", {}, word), " fits."]);
  return fixes.length > 0 && [el("h3", {}, "Was a colour mistyped? Tap to repair it."), fixes.map(button)];
}

function suggestions(advice, pick, state) {
  const kinds = [[advice.best_answer, "best answer"], [advice.best_probe, "best probe"]].filter(([each]) => each);
  const listed = new Map([...advice.suggestions, ...kinds.map(([each]) => each)].map((each) => [each.word, each]));
  const cells = ({ word, score, estimated, proven, chance, worst, rare, risk, losses }) => {
    const trapped = advice.trap?.words.includes(word) && "in the trap";
    const risky = losses > 0 && `may lose ${risk < 0.01 ? counted(losses, "word") : `${Math.round(100 * risk)}%`}`;
    const tags = [proven && "proven best", rare && "rare", risky, kinds.find(([each]) => each.word === word)?.[1], trapped].filter(Boolean);
    const refuse = { class: "small", title: "My game refused this word", "aria-label": `My game refused ${word}` };
    return [
      [pick(word), el("span", { class: "tag" }, tags.join(", "))],
      score === null ? "" : `${estimated ? "≈" : ""}${Number.isInteger(score) && score > 9 ? number(score) : score.toFixed(2)}`,
      !chance ? "–" : chance < 0.001 ? "<0.1%" : `${(100 * chance).toFixed(chance < 0.1 ? 1 : 0)}%`,
      number(worst),
      el("button", { ...refuse, onclick: () => setRefused([...refusedIn(state), word]) }, "✕"),
    ];
  };
  return table(["Play", advice.measure, "chance", "left at worst", "refused?"], [...listed.values()].map(cells));
}

function remaining({ boards }, pick) {
  const list = (title, words, count) =>
    count > 0 && [el("h3", {}, title), el("div", { class: "words" }, words.map(pick),
      count > words.length && el("span", { class: "quiet" }, `and ${number(count - words.length)} more`))];
  if (boards.length === 1) {
    const [{ answers, candidates, other_words, others }] = boards;
    return [list("Answers that fit", answers.slice(0, 60), candidates), list("Other legal words", other_words.slice(0, 24), others)];
  }
  return boards.map(({ won, answers, candidates, other_words, others }, at) => {
    const [words, count] = candidates ? [answers, candidates] : [other_words, others];
    if (!count) return el("p", { class: "note" }, `No word fits board ${at + 1}.`);
    return !won && list(`Board ${at + 1}: ${counted(count, "word")}`, words.slice(0, FEW), count);
  });
}

function hints(question, signal) {
  const given = el("div", { role: "status" });
  const labels = ["How many words are left?", "Give me a letter", "Give me a word"];
  let lines;
  const onclick = async ({ currentTarget: button }) => {
    try {
      lines ??= (await call("hints", question, signal)).lines;
      given.append(el("p", {}, lines[given.children.length]));
      button.textContent = labels[given.children.length];
      button.hidden = given.children.length >= lines.length;
    } catch (problem) {
      complain(problem);
    }
  };
  return [given, el("button", { class: "primary", onclick }, labels[0])];
}

function reviewButton({ rows }) {
  const game = { view: "review", guesses: rows.map((row) => row.guess).join(" "), answer: "", share: "" };
  return el("button", { class: "primary", onclick: () => go(game) }, "Review this game");
}

function refusals(state) {
  const words = refusedIn(state);
  const restore = (word) =>
    el("button", { class: "word", "aria-label": `Restore ${word}`, onclick: () => setRefused(words.filter((each) => each !== word)) }, `${word} ↺`);
  return words.length > 0 && [el("h3", {}, "Refused by your game"), el("div", { class: "words" }, words.map(restore))];
}
