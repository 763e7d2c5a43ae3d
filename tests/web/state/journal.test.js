import assert from "node:assert/strict";
import { test } from "node:test";
import { tapTile } from "../../../src/sussed/_ui/web/static/actions/colouring.js";
import { importGames, keepReviewed, reopenGame } from "../../../src/sussed/_ui/web/static/actions/journal.js";
import { goTo, openPage, takeStored } from "../../../src/sussed/_ui/web/static/actions/opening.js";
import { setOption } from "../../../src/sussed/_ui/web/static/actions/options.js";
import { settleDoubt, takePicture } from "../../../src/sussed/_ui/web/static/actions/picture.js";
import { newGame, undo } from "../../../src/sussed/_ui/web/static/actions/steps.js";
import { removeRow } from "../../../src/sussed/_ui/web/static/actions/words.js";
import { queryOf } from "../../../src/sussed/_ui/web/static/state/address.js";
import { answered, asked, board, checked, opened, played, typed } from "./solver.js";

const won = () => played(opened("?row=crane:bbbbb"), "moist\nggggg");
const noteOf = ({ game: { id, ended } }) => ({ id, ended });
const graded = (state) =>
  answered(state, "grading", { answer: "moist", skill: 80, luck: 40, bot: [1, 2, 3], rows: [{ slips: [] }] });
const setClock = (context, time) => context.mock.timers.enable({ apis: ["Date"], now: new Date(time) });

test("a game is in the journal once, and only while it is finished", () => {
  const passing = tapTile(opened("?row=crane:ggggy"), 0, 0, 4);
  assert.equal(passing.journal.length, 1);
  assert.equal(tapTile(passing, 0, 0, 4).journal.length, 0);
  assert.equal(undo(newGame(passing)).journal.length, 1);
  assert.equal(tapTile(opened("?row=crane:bbbbb&row=moist:ggggg"), 0, 0, 0).journal.length, 0); // someone's link
});

test("after Back, the same last row is the same game, and another leaves it alone", () => {
  const state = graded(won());
  const earlier = goTo(state, "?row=crane:bbbbb", noteOf(state));
  assert.deepEqual(played(earlier, "moist\nggggg").journal, state.journal);
  assert.deepEqual(played(earlier, "fluid\nbbbbb").journal, state.journal);
});

test("a finished game is still the same game after a change of options and a reload", () => {
  const state = setOption(won(), "strategy", "entropy");
  assert.equal(tapTile(openPage(state, queryOf(state), noteOf(state)), 0, 0, 0).journal.length, 1);
});

test("a game gets its grades though a new one has begun", () => {
  const next = newGame(won());
  assert.deepEqual(asked(next, "grading").rows, ["crane:bbbbb", "moist:ggggg"]);
  const { skill, luck, bot } = graded(next).journal[0].played;
  assert.deepEqual([skill, luck, bot, asked(graded(next), "grading")], [80, 40, 3, undefined]);
});

test("nothing that is done to a reopened game changes the journal", () => {
  const state = newGame(graded(won()));
  const reopened = reopenGame(state, state.journal[0]);
  assert.deepEqual(board(reopened), ["crane:bbbbb", "moist:ggggg"]);
  for (const row of [0, 1]) {
    const tapped = tapTile(reopened, row, 0, 0);
    assert.deepEqual([tapped.journal, undo(tapped).journal], [state.journal, state.journal]);
  }
});

test("a win that is taken back and restored keeps its day", (context) => {
  setClock(context, "2027-01-01T23:59");
  const state = won();
  context.mock.timers.tick(120_000);
  const tap = (before) => tapTile(before, 1, 0, 0);
  assert.equal(tap(tap(tap(state))).journal[0].played.ended, "2027-01-01T23:59:00");
});

test("an answer counts as used from the next day, and only in its own game", (context) => {
  setClock(context, "2027-01-01T09:00");
  const state = graded(played(opened("?date=today"), "moist\nggggg"));
  const past = (address) => asked(openPage(state, `${address}&row=crane:bbbbb`), "advice").past;
  assert.deepEqual(past("?date=today"), []);
  context.mock.timers.tick(24 * 3600_000);
  assert.deepEqual([past("?date=today"), past("?lang=en")], [["2027-01-01:moist"], ["2027-01-01:moist"]]);
  assert.deepEqual([past("?date=2027-01-01"), past("?lang=nl"), past("?length=6")], [[], [], []]);
  assert.equal(asked(reopenGame(newGame(state), state.journal[0]), "review").date, "2027-01-01");
});

test("a typed game is kept once, with its answer", () => {
  const review = { rows: [{ guess: "crane", colours: "bbbbb" }], answer: "moist", mode: "hard" };
  const state = keepReviewed(opened("?view=review&turns=1&guesses=crane&answer=moist"), review);
  const [{ played: kept }] = keepReviewed(state, review).journal;
  assert.deepEqual([state.journal.length, kept.won, kept.answer, kept.mode], [1, false, "moist", "hard"]);
  assert.equal(keepReviewed(state, review), state);
});

test("an entry of version 1 opens whole, and importing it again adds nothing", () => {
  const old = { version: 1, id: "1", ended: "2026-12-30T12:00:00Z", won: true, skill: 84, words: ["crane", "catch"] };
  const state = takeStored(opened(), { journal: [{ ...old, address: "?mode=hard&row=crane:gbybb&row=catch:ggggg" }] });
  const [{ played: kept, awaitsGrades }] = state.journal;
  assert.deepEqual([kept.mode, kept.answer, kept.skill, kept.luck, awaitsGrades], ["hard", "catch", 84, null, false]);
  assert.deepEqual(importGames(state, [kept]).journal, state.journal);
});

test("a picture puts the board aside, and its doubt holds back advice and review until it is settled", () => {
  const doubts = [{ row: 1, reason: "Covered.", choices: ["trick:bbbbb", "truck:bbbbb"] }];
  const before = opened("?row=crane:bbybg");
  const state = takePicture(before, { rows: ["trick:bbbbb", "phone:ggggg"], doubts, length: 5, boards: 1 });
  for (const each of [state, opened(queryOf(state))]) {
    assert.deepEqual([each.view, asked(each, "advice").rows], ["solve", []]);
    const settled = settleDoubt(each, 0, "truck:bbbbb");
    assert.deepEqual([settled.view, asked(settled, "review").rows], ["review", ["truck:bbbbb", "phone:ggggg"]]);
  }
  assert.deepEqual([settleDoubt(state, 0, "truck:bbbbb").journal, state.options], [[], null]);
  assert.deepEqual([board(undo(state)), state.notice !== ""], [board(before), true]);
});

test("a game that is won while the solver loads is kept, though a new one begins", () => {
  const state = typed(opened(), "crane\nmoist\nggggg");
  assert.deepEqual(asked(newGame(state), "grading").rows, ["crane:bbbbb", "moist:ggggg"]);
  assert.equal(checked(state).journal.length, 1);
});

test("a tap on a game that has ended is undone by itself, and after a reload it leaves the journal alone", () => {
  const state = graded(won());
  assert.deepEqual(board(undo(tapTile(state, 1, 0, 0))), board(state));
  for (const later of [openPage(state, queryOf(state), noteOf(state)), reopenGame(state, state.journal[0])]) {
    assert.deepEqual(tapTile(later, 1, 0, 0).journal, state.journal);
  }
});

test("an entry follows a mode that is set just after the game", () => {
  assert.deepEqual(
    setOption(won(), "mode", "hard").journal.map(({ played }) => played.mode),
    ["hard"],
  );
});

const inPicture = (rows, doubts = []) => ({ rows, doubts, length: 5, boards: 1 });

test("a picture does not take the day of the game that it puts aside", () => {
  const state = takePicture(opened("?date=2026-02-01&row=crane:ggggg"), inPicture(["moist:ggggg"]));
  assert.equal(state.game.date, "today");
});

test("a picture whose last row was not played is kept once the player has finished it", () => {
  const picture = inPicture(["crane:bbbbb", "fluid:bbbbb"], [{ row: 2, choices: ["fluid:bbbbb"] }]);
  const state = removeRow(takePicture(opened("?turns=2"), picture), 1);
  assert.equal(played(state, "moist\nggggg").journal.length, 1);
});

test("a row in doubt takes a typed word, and keeps the colours that the player gave it", () => {
  const state = opened("?row=trick:bbbbb&doubt=1+trick:bbbbb+truck:bbbbb");
  assert.deepEqual(asked(played(state, "track\n"), "advice").rows, ["track:bbbbb"]);
  assert.deepEqual(tapTile(state, 0, 0, 0).game.rows[0].doubt.choices, ["trick:ybbbb", "truck:ybbbb"]);
});
