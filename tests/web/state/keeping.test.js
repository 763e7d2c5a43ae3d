import assert from "node:assert/strict";
import { test } from "node:test";
import { tapTile } from "../../../src/sussed/_ui/web/static/actions/colouring.js";
import { reopenGame } from "../../../src/sussed/_ui/web/static/actions/history.js";
import { chooseList } from "../../../src/sussed/_ui/web/static/actions/lists.js";
import { showView } from "../../../src/sussed/_ui/web/static/actions/looking.js";
import { goTo, openPage, takeStored } from "../../../src/sussed/_ui/web/static/actions/opening.js";
import * as options from "../../../src/sussed/_ui/web/static/actions/options.js";
import { newGame, undo } from "../../../src/sussed/_ui/web/static/actions/steps.js";
import { queryOf } from "../../../src/sussed/_ui/web/static/state/address.js";
import { PLAIN_READING } from "../../../src/sussed/_ui/web/static/state/game.js";
import { totalsOf } from "../../../src/sussed/_ui/web/static/state/history.js";
import { answered, asked, board, opened, played } from "./solver.js";

for (const address of [
  "",
  "?lang=ru&length=6&mode=hard&turns=0&strategy=entropy&row=crane:bbybg&refused=taste&hide=1",
  "?boards=2&row=crane:ggggg,bbybg&row=lambs:,?g???",
  "?list=abc&column=b&weights=1",
  "?vocabulary=all&date=today&pattern=.a.e.&with=t&without=s",
  "?view=review&guesses=crane+balsa&answer=float",
  "?view=explore&opener=salet&grown=1&path=bbbbb,bybbb&compare=best,clues&sample=200",
]) {
  test(`the address ${address} is written as it was read`, () => assert.equal(queryOf(opened(address)), address));
}

const list = { name: "a.txt", reading: PLAIN_READING, found: { own_list: "abc", length: 5 } };
for (const [action, ...details] of [
  [options.setLanguage, "ru"],
  [options.setLength, 6],
  [options.setBoards, 4],
  [options.setOption, "mode", "strict"],
  [options.setOption, "date", "today"],
  [options.setPast, "taste"],
  [options.setTheme, "dark"],
  [options.setContrast, true],
  [chooseList, list, false],
]) {
  test(`${action.name} ${JSON.stringify(details)} is undone`, () => {
    const seen = (state) => [queryOf(state), asked(state, "advice"), state.theme, state.contrast];
    const before = opened("?mode=hard&row=crane:bbybg");
    const after = action(before, ...details);
    assert.notDeepEqual(seen(after), seen(before));
    assert.deepEqual(seen(undo(after)), seen(before));
  });
}

test("the mode comes back after a game on several boards", () => {
  const several = options.setBoards(opened("?mode=hard"), 2);
  assert.deepEqual([asked(several, "advice").hard, asked(options.setBoards(several, 1), "advice").hard], [false, true]);
});

test("the remembered language is for a bare address only", () => {
  const remembered = options.setLanguage(opened(), "ru");
  assert.equal(openPage(remembered, "?view=review").game.lang, "ru");
  assert.equal(openPage(remembered, "?row=crane:bbybg").game.lang, "en");
});

test("Back leaves the remembered options alone", () => {
  const hard = options.setOption(opened(), "mode", "hard");
  assert.equal(openPage(goTo(hard, ""), "").game.mode, "hard");
});

test("Back leaves spoilers hidden, and the history whole", () => {
  const won = options.hideSpoilers(played(opened("?row=crane:bbbbb"), "moist\nggggg"), true);
  const earlier = goTo(won, "?row=crane:bbbbb", won.game.id);
  assert.deepEqual([earlier.hide, played(earlier, "fluid\nbbbbb").history.length], [true, 1]);
});

test("a finished game is still the same game after a change of options and a reload", () => {
  const won = options.setOption(played(opened("?row=crane:bbbbb"), "moist\nggggg"), "strategy", "entropy");
  const reloaded = openPage(won, queryOf(won), won.game.id);
  assert.equal(tapTile(reloaded, 0, 0, 0).history.length, 1);
});

test("Undo leaves alone what another tab has stored meanwhile", () => {
  const state = takeStored(played(opened(), "crane\n"), { refused: { "en 5": ["taste"] } });
  assert.deepEqual(asked(undo(state), "advice").refused, ["taste"]);
});

test("a game typed for review outlasts a change of language", () => {
  const state = options.setLanguage(opened("?view=review&row=crane:bbybg&guesses=корта"), "ru");
  assert.deepEqual(asked(state, "review").rows, ["корта"]);
});

test("a game is in the history once, and only while it is finished", () => {
  const passing = tapTile(opened("?row=crane:ggggy"), 0, 0, 4);
  assert.equal(passing.history.length, 1);
  assert.equal(tapTile(passing, 0, 0, 4).history.length, 0);
  assert.equal(undo(newGame(passing)).history.length, 1);
  assert.equal(opened("?row=crane:ggggg").history.length, 0);
});

test("the history's figures", () => {
  const games = ["crane\nbbbbb\nmoist\nbbbbb", "crane\nbbbbb\nmoist\nggggg", "crane\nggggg"];
  let state = opened("?turns=2");
  for (const keys of games) state = newGame(answered(played(state, keys), "review", { skill: keys.length }));
  assert.deepEqual(totalsOf(state.history), { games: 3, won: 2, streak: 2, mean: 1.5, skill: 19 });
  assert.deepEqual(board(reopenGame(state, state.history[1])), ["crane:bbbbb", "moist:ggggg"]);
});

test("the review follows the game, but gives nothing away while spoilers are hidden", () => {
  const state = showView(played(opened("?guesses=balsa&answer=float"), "crane\nbbybg"), "review");
  assert.deepEqual([asked(state, "review").rows, asked(state, "review").answer], [["crane:bbybg"], null]);
  assert.equal(asked(options.hideSpoilers(state, true), "review"), undefined);
});
