// Reads a list of { lang, length, modes }. For each it prints the keys of the questions that the page starts with.

import { readFileSync } from "node:fs";
import { keyOf, QUESTIONS } from "../../src/sussed/_ui/web/static/state/questions.js";
import { initialState } from "../../src/sussed/_ui/web/static/state/state.js";

function keysAtStart(options) {
  const usual = initialState();
  const state = { ...usual, game: { ...usual.game, ...options } };
  return [QUESTIONS.layout, QUESTIONS.drawing, QUESTIONS.advice].map((question) => keyOf(question(state)));
}

const starts = JSON.parse(readFileSync(process.stdin.fd, "utf-8"));
const keys = starts.map(({ lang, length, modes }) => modes.flatMap((mode) => keysAtStart({ lang, length, mode })));
console.log(JSON.stringify(keys));
