import assert from "node:assert/strict";
import { test } from "node:test";
import { setLanguage, setLength, takeLanguageOfWord } from "../../../src/sussed/_ui/web/static/actions/options.js";
import { undo } from "../../../src/sussed/_ui/web/static/actions/steps.js";
import { composeText, setText } from "../../../src/sussed/_ui/web/static/actions/typing.js";
import { queryOf } from "../../../src/sussed/_ui/web/static/state/address.js";
import { limitOf } from "../../../src/sussed/_ui/web/static/state/game.js";
import { facesOf } from "../../../src/sussed/_ui/web/static/state/state.js";
import { answered, asked, board, opened } from "./solver.js";

const languages = [
  { code: "en", lengths: [5, 6], length: 5, turns: 6 },
  { code: "ru", lengths: [5, 6], length: 5, turns: 6 },
  { code: "ja", lengths: [4, 5], length: 4, turns: 12 },
];
const withCatalogue = (address) => answered(opened(address), "catalogue", { languages });
const rules = (state) => [asked(state, "advice").length, limitOf(state.game)];

for (const [address, length, limit, rewritten] of [
  ["?lang=ja", 4, 12, "?lang=ja&length=4"],
  ["?lang=ja&length=5&boards=2", 5, 13, "?lang=ja&length=5&boards=2"],
  ["?lang=ru&length=5&turns=3", 5, 3, "?lang=ru&turns=3"],
  ["?list=abc&rules=ja", undefined, 12, "?list=abc&rules=ja"],
]) {
  test(`the rules of ${address}`, () => {
    const state = withCatalogue(address);
    assert.deepEqual([...rules(state), queryOf(state)], [length, limit, rewritten]);
  });
}

test("a language brings its usual turns, and its usual length unless it has the chosen one", () => {
  const japanese = setLanguage(withCatalogue("?length=6&turns=3"), "ja");
  assert.deepEqual(rules(japanese), [4, 12]);
  assert.deepEqual(rules(setLength(japanese, 5)), [5, 12]);
  assert.deepEqual(rules(setLanguage(withCatalogue("?length=6"), "ru")), [6, 6]);
  assert.deepEqual(rules(setLanguage(japanese, "ru")), [5, 6]);
  assert.deepEqual(rules(undo(japanese)), [6, 3]);
});

test("a word in another language's letters keeps the length where it can", () => {
  const state = withCatalogue("?length=6");
  assert.deepEqual(rules(takeLanguageOfWord(state, "ru")), [6, 6]);
  assert.deepEqual(rules(takeLanguageOfWord(state, "ja")), [4, 12]);
});

test("full-width colours take effect only once they are committed", () => {
  const text = "がっこう：ｂ０１ｇ";
  const composing = composeText(withCatalogue("?lang=ja"), text);
  assert.deepEqual([composing.text, board(composing)], [text, []]);
  const committed = setText(composing, text);
  assert.deepEqual([committed.text, board(committed)], ["", ["がっこう:bbyg"]]);
});

test("a word keeps the tiles that are known for its start, and a mark stays with its letter", () => {
  const state = answered(setText(opened(), "대"), "wordInField", { faces: ["ㄷ", "ㅐ"] });
  assert.deepEqual(facesOf(state, "대학"), ["ㄷ", "ㅐ", "학"]);
  assert.deepEqual(facesOf(state, "น้ำ"), ["น้", "ำ"]);
});

test("typed text goes with its language, unless the new one was offered for that text", () => {
  const state = setText(withCatalogue("?lang=ja"), "кор");
  assert.deepEqual([setLanguage(state, "ru").text, takeLanguageOfWord(state, "ru").text], ["", "кор"]);
});

test("a change of language says so if it drops known letters or typed text, and Undo brings them back", () => {
  for (const before of [withCatalogue("?with=a"), setText(withCatalogue(""), "cra")]) {
    const after = setLanguage(before, "ru");
    assert.match(after.notice, /Undo brings back/);
    assert.deepEqual([undo(after).text, undo(after).game], [before.text, before.game]);
  }
});
