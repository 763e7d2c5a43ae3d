// The Review view.

import { call } from "./api.js";
import { buckets, wordsLeft } from "./charts.js";
import { $, el, onSubmit, show } from "./dom.js";
import { written } from "./rows.js";
import { gameOf, go } from "./state.js";
import { fixedTiles } from "./tiles.js";

const FIELDS = ["guesses", "answer", "share"];

export async function showReview(state, signal) {
  for (const field of FIELDS) $(field).value = state[field];
  const guesses = state.guesses.split(/[\s,،]+/).filter(Boolean);
  show($("grades"), el("p", { class: "quiet" }, guesses.length ? "Grading…" : "Enter a finished game to see its skill and luck."));
  if (!guesses.length) return;
  try {
    const game = gameOf(state);
    const review = await call("review", { ...game, guesses, answer: state.answer || null, share: state.share || null }, signal);
    const drawing = await call("drawing", { ...game, rows: review.rows.map((row) => written(row.guess, [row.colours])) }, signal);
    document.body.style.setProperty("--length", drawing.length);
    show($("grades"), el("h2", {}, review.summary), review.notes.map((note) => el("p", { class: "note" }, note)),
      el("div", { class: "grades" },
        el("section", { class: "card" }, el("h3", {}, "Words remaining"), wordsLeft(review.rows)),
        shareCard(review.share),
        review.rows.map((row, at) => rowCard(row, at, drawing))));
  } catch (problem) {
    if (!signal.aborted) show($("grades"));
    throw problem;
  }
}

const mark = (name, value) => el("label", { class: "mark" }, name, el("progress", { max: 99, value }), el("b", {}, value));

const rowCard = (row, at, drawing) =>
  el("section", { class: "card grade", "aria-label": `Row ${at + 1}` },
    el("div", { class: "row" }, fixedTiles(drawing.rows[at].faces, row.colours, drawing)),
    mark("Skill", row.skill),
    mark("Luck", row.luck),
    el("p", {}, row.remark),
    row.lost > 0 && el("p", { class: "quiet" }, `Expected guesses lost: ${row.lost.toFixed(2)} (${row.exact ? "exact" : "an estimate"}).`),
    row.before > 1 && buckets(row));

function shareCard(share) {
  const [text, status] = [el("pre", {}, share), el("span", { role: "status", class: "quiet" })];
  const onclick = async () => {
    try {
      await navigator.clipboard.writeText(share);
      status.textContent = "Copied.";
    } catch {
      getSelection().selectAllChildren(text);
      status.textContent = "Selected; now copy it.";
    }
  };
  return el("section", { class: "card" }, el("h3", {}, "Share, with no spoilers"), text,
    el("div", { class: "buttons" }, el("button", { onclick }, "Copy"), status));
}

export function setUpReview() {
  onSubmit("game", () => go(Object.fromEntries(FIELDS.map((field) => [field, $(field).value.trim()]))));
}
