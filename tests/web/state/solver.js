// Drives the page's state with no browser. The test stands in for the solver.

import { openPage } from "../../../src/sussed/_ui/web/static/actions/opening.js";
import { takeFailure, takeReply } from "../../../src/sussed/_ui/web/static/actions/replies.js";
import { enter, setText } from "../../../src/sussed/_ui/web/static/actions/typing.js";
import { isAwaited, keyOf, QUESTIONS } from "../../../src/sussed/_ui/web/static/state/questions.js";
import { written } from "../../../src/sussed/_ui/web/static/state/rows.js";
import { initialState, rowsOnBoard, textInField } from "../../../src/sussed/_ui/web/static/state/state.js";

export const opened = (search = "") => openPage(initialState(), search);

/** Key by key. A newline is Enter. */
export function typed(state, keys) {
  const press = (before, key) => (key === "\n" ? enter(before) : setText(before, textInField(before) + key));
  return [...keys].reduce(press, state);
}

export const asked = (state, name) => QUESTIONS[name](state)?.body;
export const keyFor = (state, name) => keyOf(QUESTIONS[name](state));
export const answered = (state, name, value) => takeReply(state, name, keyFor(state, name), value);

export function failed(state, name, code) {
  return takeFailure(state, name, keyFor(state, name), { message: code, code, facts: {} });
}

/** Take every word of five letters that waits to be checked, and refuse the others. In hard mode, fuzzy is illegal. */
export function checked(state, settled = "?????") {
  const name = ["waitingCheck", "newRowCheck", "editCheck"].find((each) => isAwaited(state, each));
  if (!name) return state;
  const { word, boards, hard } = asked(state, name);
  const problem = hard && word === "fuzzy" ? "illegal" : null;
  const verdict = word.length === 5 ? { word, problem } : { word: null, problem: "not five tiles" };
  const reply = {
    faces: [...word],
    known: !/^[gyb]{3}/.test(word),
    lang: null,
    settled: Array(boards).fill(settled),
    ...verdict,
  };
  return checked(answered(state, name, reply), settled);
}

export const played = (state, keys, settled) => checked(typed(state, keys), settled);
export const board = (state) => written(rowsOnBoard(state));
