import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage, resume } from "../../../src/sussed/_ui/web/static/actions/opening.js";
import { setOption } from "../../../src/sussed/_ui/web/static/actions/options.js";
import { undo } from "../../../src/sussed/_ui/web/static/actions/steps.js";
import { enter, setText } from "../../../src/sussed/_ui/web/static/actions/typing.js";
import { queryOf } from "../../../src/sussed/_ui/web/static/state/address.js";
import { limitOf, today, UNNAMED, USUAL_GAME } from "../../../src/sussed/_ui/web/static/state/game.js";
import { initialState } from "../../../src/sussed/_ui/web/static/state/state.js";
import { answered, asked, board, typed } from "./solver.js";

// None of them is real: the page knows only what the catalogue says.
const games = [
  { name: "daily", daily: true },
  { name: "four", boards: 4, turns: 12, mode: "hard" },
  { name: "endless", turns: 0 },
  { name: "given", lang: "fr", lengths: [5, 6, 7], length: 7, first_letter: true },
  { name: "marked", marks: { "🟥": "g", r: "g", "🟡": "y", "🟦": "b", "🟢": "?" } },
].map((game) => ({ ...UNNAMED, lang: "en", lengths: [5], length: 5, ...game }));
const languages = ["en", "fr"].map((code) => ({ code, lengths: [5, 6, 7], length: 5, turns: 6 }));
const unopened = answered(initialState(), "catalogue", { games, languages });
const opened = (address) => openPage(unopened, address);

for (const [address, rules, rewritten = address] of [
  ["?game=four", ["en", 5, 4, 12]],
  ["?game=four&lang=fr&mode=normal&boards=1", ["fr", 5, 1, 9]],
  ["?game=endless&boards=2", ["en", 5, 2, 0]],
  ["?game=Given&lang=fr&length=7", ["fr", 7, 1, 6], "?game=given"],
  ["?game=given&lang=en", ["en", 5, 1, 6]],
  ["?game=given&row=maison:gbbbbb", ["fr", 6, 1, 6], "?game=given&length=6&first_letter=m&row=maison:gbbbbb"],
  ["?game=given&pattern=m....", ["fr", 5, 1, 6], "?game=given&length=5&pattern=m....&first_letter=m"],
  ["?game=unheard-of&lang=fr", ["fr", 5, 1, 6], "?lang=fr"],
]) {
  test(`the rules of ${address}`, () => {
    const state = opened(address);
    const { lang, length, boards } = state.game;
    assert.deepEqual([[lang, length, boards, limitOf(state.game)], queryOf(state)], [rules, rewritten]);
  });
}

test("a daily game has today's date, unless the player turned that off", () => {
  assert.equal(asked(opened("?game=daily"), "advice").date, today());
  const address = queryOf(setOption(opened("?game=daily"), "date", ""));
  assert.deepEqual([address, asked(opened(address), "advice").date], ["?game=daily&date=none", null]);
});

test("a first word that has more tiles than characters is checked again at its length", () => {
  const entered = typed(opened("?game=given"), "sœurs\n");
  assert.equal(asked(entered, "newRowCheck").length, 5);
  const measured = answered(entered, "newRowCheck", { faces: [..."SOEURS"], word: null, problem: "not five tiles" });
  assert.deepEqual([asked(measured, "newRowCheck").length, measured.complaint], [6, null]);
  const taken = answered(measured, "newRowCheck", { faces: [..."SOEURS"], word: "soeurs", settled: ["g?????"] });
  assert.equal(queryOf(taken), "?game=given&length=6&first_letter=s&row=soeurs:g?????");
  assert.equal(queryOf(undo(taken)), "?game=given");
});

for (const [game, marks, outcome] of [
  ["", "🟩🟨⬛⬜️🟪", "gybby"],
  ["", "🟧🟦🟦⬛⬛", "gyybb"],
  ["", "🟢🟡⚪⚪🟣", "gybby"],
  ["", "🟦🟦🟦🟦🟦", /Choose your game/],
  ["", "🟥🟡🟦🟦🟦", /Choose your game/],
  ["", "🟩🟢⬛⬛⬛", /Choose your game/],
  ["", "🟩🟣⬛⬛⬛", /Choose your game/],
  ["marked", "🟦🟦🟦🟦🟦", "bbbbb"],
  ["marked", "🟥🟡🟦Ry", "gybgy"],
  ["marked", "🟥🟦🟢🟦🟦", /whether tile 3 is yellow or grey/],
]) {
  test(`${marks} in the game "${game}"`, () => {
    const state = setText(opened(`?game=${game}&row=crane:?????`), marks);
    if (typeof outcome === "string") return assert.deepEqual(board(state), [`crane:${outcome}`]);
    for (const asking of [state, enter(state)]) {
      assert.match(asking.complaint.message, outcome);
      assert.deepEqual([board(asking), asking.text], [["crane:?????"], marks]);
    }
  });
}

test("a step that an earlier version of the page stored can be undone", () => {
  const { named, firstLetter, ...game } = { ...USUAL_GAME, lang: "fr" };
  const resumed = resume(opened(""), { address: "", entering: [], steps: [{ before: { game } }] });
  assert.equal(queryOf(undo(resumed)), "?lang=fr");
});

test("unchecked rows that an earlier version of the page stored come back", () => {
  const entering = [{ word: "crane", marks: [{ colours: "bbybg", waits: false }] }];
  assert.deepEqual(board(resume(opened(""), { address: "", entering, steps: [] })), ["crane:bbybg"]);
});
