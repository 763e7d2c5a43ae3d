import assert from "node:assert/strict";
import { test } from "node:test";
import { setDraft } from "../../../src/sussed/_ui/web/static/actions/drafts.js";
import { chooseList } from "../../../src/sussed/_ui/web/static/actions/lists.js";
import { showView } from "../../../src/sussed/_ui/web/static/actions/looking.js";
import { goTo, openPage, takeStored } from "../../../src/sussed/_ui/web/static/actions/opening.js";
import * as options from "../../../src/sussed/_ui/web/static/actions/options.js";
import { sendReview } from "../../../src/sussed/_ui/web/static/actions/review.js";
import { newGame, undo } from "../../../src/sussed/_ui/web/static/actions/steps.js";
import { playWord, refuse, restore } from "../../../src/sussed/_ui/web/static/actions/words.js";
import { queryOf } from "../../../src/sussed/_ui/web/static/state/address.js";
import { PLAIN_READING } from "../../../src/sussed/_ui/web/static/state/game.js";
import { reviewForm } from "../../../src/sussed/_ui/web/static/state/review.js";
import { asked, board, checked, opened, played, typed } from "./solver.js";

for (const address of [
  "",
  "?lang=ru&length=6&mode=hard&turns=0&strategy=entropy&row=crane:bbybg&refused=taste&hide=1",
  "?boards=2&row=crane:ggggg,bbybg&row=lambs:,?g???",
  "?list=abc&column=b&weight_column=c&weights=1",
  "?row=trick:bbbbb&entering=moist:?????&doubt=1+trick:bbbbb+truck:bbbbb",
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
  [options.setPast, "taste "],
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

const chosen = options.setOption(options.setOption(opened(), "mode", "hard"), "date", "today");
for (const [way, state] of [
  ["Back", goTo(chosen, "", {})],
  ["a link", openPage(chosen, "?lang=ru&row=норка:bbbbb")],
]) {
  test(`playing on after ${way} leaves the remembered options alone`, () => {
    const later = [newGame(state), played(state, "moist\nbbbbb"), undo(newGame(state))];
    assert.deepEqual(new Set(later.map((each) => each.options)), new Set(["?mode=hard&date=today"]));
  });
}

test("of a link's options, only one that the player chooses is remembered, until Undo", () => {
  const state = options.setOption(openPage(chosen, "?lang=ru&mode=strict"), "vocabulary", "all");
  assert.equal(state.options, "?mode=hard&vocabulary=all&date=today");
  assert.equal(undo(state).options, chosen.options);
  assert.equal(undo(options.setLanguage(opened(), "ru")).options, null);
});

test("a link's refused words and hidden spoilers hold for its game only", () => {
  const linked = opened("?row=crane:bbybb&refused=float&hide=1");
  const seen = (state) => [asked(state, "advice").refused, state.hide, state.refused, state.hidesAlways];
  assert.deepEqual(seen(played(linked, "moist\nbybbg")), [["float"], true, {}, false]);
  assert.deepEqual(seen(newGame(linked)), [[], false, {}, false]);
  assert.deepEqual(seen(undo(newGame(linked))), seen(linked));
  assert.deepEqual(seen(restore(linked, ["float"])), [[], true, {}, false]);
  assert.deepEqual(refuse(linked, "adult").refused, { "en 5": ["adult"] });
});

test("a word whose refusal was undone is not refused again by Back and Forward", () => {
  const refused = refuse(opened(), "slate");
  const undone = undo(refused);
  const forward = goTo(goTo(undone, queryOf(refused), {}), queryOf(undone), {});
  assert.deepEqual([asked(forward, "advice").refused, forward.refused], [[], {}]);
});

test("Back leaves spoilers hidden", () => {
  assert.equal(goTo(options.hideSpoilers(opened("?row=crane:bbbbb"), true), "", {}).hide, true);
});

test("rows that the solver has yet to check outlast Back, a new game and a change of view", () => {
  const state = typed(opened(), "crane\nbbybgmoist\n");
  const rows = ["crane:bbybg", "moist:?????"];
  for (const back of [goTo(showView(state, "review"), queryOf(state), {}), undo(newGame(state))]) {
    assert.deepEqual([board(back), board(checked(back))], [rows, rows]);
  }
  assert.deepEqual(board(undo(checked(playWord(state, "lambs")))), rows);
});

test("the form and the grades are of one game", () => {
  const lost = opened("?view=review&guesses=crane+balsa&answer=float");
  const other = setDraft(lost, "guesses", "moist waive");
  assert.deepEqual([reviewForm(other).answer, asked(other, "review")], ["", undefined]);
  assert.deepEqual(
    [asked(sendReview(other), "review").rows, sendReview(other).review.answer],
    [["moist", "waive"], ""],
  );
});

test("Undo leaves alone what another tab has stored meanwhile", () => {
  const state = takeStored(played(opened(), "crane\n"), { refused: { "en 5": ["taste"] } });
  assert.deepEqual(asked(undo(state), "advice").refused, ["taste"]);
});

test("a game typed for review outlasts a change of language", () => {
  const state = options.setLanguage(opened("?view=review&row=crane:bbybg&guesses=корта"), "ru");
  assert.deepEqual(asked(state, "review").rows, ["корта"]);
});

test("the review follows the game, but gives nothing away while spoilers are hidden", () => {
  const state = showView(played(opened("?guesses=balsa&answer=float"), "crane\nbbybg"), "review");
  assert.deepEqual([asked(state, "review").rows, asked(state, "review").answer], [["crane:bbybg"], null]);
  assert.equal(asked(options.hideSpoilers(state, true), "review"), undefined);
});
