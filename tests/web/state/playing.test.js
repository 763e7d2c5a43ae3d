import assert from "node:assert/strict";
import { test } from "node:test";
import { aimAt, tapTile } from "../../../src/sussed/_ui/web/static/actions/colouring.js";
import { askForHint } from "../../../src/sussed/_ui/web/static/actions/looking.js";
import { retry, takeReply } from "../../../src/sussed/_ui/web/static/actions/replies.js";
import { newGame, nextUndo, undo } from "../../../src/sussed/_ui/web/static/actions/steps.js";
import { playWord, refuse, removeRow, startEdit } from "../../../src/sussed/_ui/web/static/actions/words.js";
import { failureOf, isAwaited, replyTo } from "../../../src/sussed/_ui/web/static/state/questions.js";
import { answered, asked, board, checked, failed, keyFor, opened, played, typed } from "./solver.js";

test("a new row waits, and counts from its first tap", () => {
  const waiting = played(opened(), "crane\n");
  assert.deepEqual([board(waiting), asked(waiting, "advice").rows], [["crane:?????"], []]);
  assert.deepEqual(asked(tapTile(waiting, 0, 0, 2), "advice").rows, ["crane:bbybb"]);
});

test("Enter, or the next word, makes a waiting row grey", () => {
  assert.deepEqual(board(played(opened(), "crane\n\n")), ["crane:bbbbb"]);
  assert.deepEqual(board(played(opened(), "crane\nmoist\n")), ["crane:bbbbb", "moist:?????"]);
});

test("Enter confirms a tapped word, also when the last thing typed was colours", () => {
  const state = checked(playWord(played(opened(), "crane\nbbybg"), "plugs"));
  assert.deepEqual(board(typed(state, "\n")), ["crane:bbybg", "plugs:bbbbb"]);
});

test("Enter confirms the other boards after a tap, also when the last thing typed was colours", () => {
  const state = tapTile(played(opened("?boards=3"), "crane\nbbybg"), 0, 1, 0);
  assert.deepEqual(board(typed(state, "\n")), ["crane:bbybg,ybbbb,bbbbb"]);
});

test("typed colours go to every unsolved board, also one that is filled in", () => {
  const reply = { faces: [..."track"], word: "track", known: true, settled: ["?????", "bbbbb", "?????", "bbbbb"] };
  const waiting = answered(typed(opened("?boards=4"), "track\n"), "newRowCheck", reply);
  const state = typed(waiting, "bybbb bbbbb ggggg bbbbb");
  assert.deepEqual([board(state), state.text], [["track:bybbb,bbbbb,ggggg,bbbbb"], ""]);
});

test("a tile that was filled in is blank again once the row that settled it changes", () => {
  const waiting = played(opened("?row=slate:bbbbg"), "prime\n", "????g");
  assert.deepEqual(board(waiting), ["slate:bbbbg", "prime:????g"]);
  assert.deepEqual(board(tapTile(waiting, 0, 0, 4)), ["slate:bbbbb", "prime:?????"]);
});

test("colours typed after a row's new word count only if the word is taken", () => {
  const editing = startEdit(opened("?row=crane:bbybg"), 0);
  assert.deepEqual(board(played(editing, "mois ggbbb")), ["crane:bbybg"]);
  assert.deepEqual(board(played(editing, "moist ggbbb")), ["moist:ggbbb"]);
});

test("Undo says when it takes back only colours", () => {
  assert.equal(nextUndo(played(opened(), "crane\nbbybg")), "Undo row 1");
  assert.equal(nextUndo(tapTile(opened("?row=crane:bbybg&row=moist:bbybb"), 0, 0, 0)), "Undo the colours of row 1");
});

test("a new game leaves behind a chosen day, and text that was not taken", () => {
  const state = newGame(played(opened("?date=2026-02-01&row=crane:bbybg"), "mois\n"));
  assert.deepEqual([state.game.date, state.text], ["today", ""]);
});

test("a word that is not taken goes back to the field, and leaves the waiting row alone", () => {
  const state = played(played(opened(), "crane\n"), "mois\n");
  assert.deepEqual([board(state), state.text, state.complaint.message], [["crane:?????"], "mois", "not five tiles"]);
});

for (const slip of ["bbyb", "gybbv", "moist bbyb"]) {
  test(`${slip} is taken for a slip in the colours`, () => {
    const state = played(opened("?row=crane:?????"), `${slip}\n`);
    assert.deepEqual([board(state), state.text], [["crane:?????"], slip]);
    assert.match(state.complaint.message, /is not 5 colours/);
  });
}

test("settled tiles are filled in, except where the player was quicker", () => {
  assert.deepEqual(board(played(opened(), "crane\n", "?b??g")), ["crane:?b??g"]);
  assert.deepEqual(board(checked(tapTile(typed(opened(), "crane\n"), 0, 0, 1), "?b??g")), ["crane:bybbg"]);
  assert.deepEqual(asked(played(opened(), "crane\n", "bbggg"), "advice").rows, ["crane:bbggg"]);
});

for (const keys of [
  "crane\nbbybg",
  "crane\nBBYBG\n",
  "crane 00102",
  "crane:bbybg\n",
  "crane\n\nbbybg",
  "crane\nxxyxg",
  "crane\n۰۰۱۰۲",
  "crane\n٠٠١٠٢",
]) {
  test(`${JSON.stringify(keys)} colours the row`, () => {
    const state = played(opened(), keys);
    assert.deepEqual([board(state), state.text, state.complaint], [["crane:bbybg"], "", null]);
  });
}

test("typed colours go to the row that the keyboard chose", () => {
  const state = typed(aimAt(opened("?row=crane:bbbbb&row=moist:bbbbb"), 0, 0), "bbybg");
  assert.deepEqual(board(state), ["crane:bbybg", "moist:bbbbb"]);
});

test("typed colours are only text if the chosen row has gone", () => {
  assert.equal(typed(undo(aimAt(typed(opened(), "crane\n"), 0, 0)), "bbbbb").text, "bbbbb");
});

test("an edited row takes a word and its colours together", () => {
  assert.deepEqual(board(played(startEdit(opened("?row=crane:bbbbb"), 0), "crake bbybg")), ["crake:bbybg"]);
});

test("on several boards, a row counts once every unsolved board has its colours", () => {
  const start = played(opened("?boards=3&row=crane:bbbbb,ggggg,bbbbb"), "moist\nbybbb\n");
  assert.equal(asked(start, "advice").rows.length, 1);
  assert.equal(asked(typed(start, "ggbbb"), "advice").rows[1], "moist:bybbb,,ggbbb");
});

test("rows after a win do not count, and come back with their colours if it was a slip", () => {
  const won = tapTile(opened("?row=crane:ggggy&row=crank:ggggb"), 0, 0, 4);
  assert.deepEqual(asked(won, "advice").rows, ["crane:ggggg"]);
  assert.deepEqual(asked(tapTile(won, 0, 0, 4), "advice").rows, ["crane:ggggb", "crank:ggggb"]);
});

test("an offered word takes the place of a row that waits, and is never added twice", () => {
  const first = playWord(playWord(opened(), "slate"), "slate");
  assert.deepEqual(board(first), ["slate:?????"]);
  const second = checked(playWord(checked(first), "trace"));
  assert.deepEqual([board(second), second.notice], [["trace:?????"], "trace took the place of slate."]);
  assert.deepEqual(board(undo(second)), ["slate:?????"]);
});

test("an edit keeps the row's colours and the text that was being typed", () => {
  const state = played(startEdit(typed(opened("?row=crane:bbybg"), "mo"), 0), "crake\n");
  assert.deepEqual([board(state), state.text, state.editing], [["crake:bbybg"], "mo", null]);
});

test("Undo takes back a word with its colours, and a later correction by itself", () => {
  const state = tapTile(played(played(opened(), "crane\nbbybg"), "lambs\nbgbbb"), 0, 0, 0);
  assert.deepEqual(board(undo(state)), ["crane:bbybg", "lambs:bgbbb"]);
  assert.deepEqual(board(undo(undo(state))), ["crane:bbybg"]);
  assert.deepEqual(board(undo(opened("?row=crane:bbybg"))), []);
});

test("a refused word leaves the board and the advice, until Undo", () => {
  const state = refuse(played(opened(), "slate\n"), "slate");
  assert.deepEqual([board(state), asked(state, "advice").refused], [[], ["slate"]]);
  assert.deepEqual([board(undo(state)), asked(undo(state), "advice").refused], [["slate:?????"], []]);
});

test("a reply is shown only while its question stands", () => {
  const before = answered(opened("?row=crane:bbbbb"), "advice", "old");
  const after = tapTile(before, 0, 0, 0);
  assert.deepEqual([replyTo(before, "advice"), replyTo(after, "advice")], ["old", null]);
  const newer = answered(after, "advice", "new");
  assert.equal(takeReply(newer, "advice", keyFor(before, "advice"), "old"), newer);
});

test("a question that failed is asked again on request, or once another gets through", () => {
  const state = failed(typed(opened(), "crane\n"), "newRowCheck", "unreachable");
  assert.deepEqual([board(state), isAwaited(state, "newRowCheck")], [["crane:?????"], false]);
  assert.ok(isAwaited(retry(state), "newRowCheck"));
  assert.ok(isAwaited(answered(state, "catalogue", { languages: [] }), "newRowCheck"));
});

test("an unlisted word is remembered when a later row is checked with it, until another is added", () => {
  const both = played(opened(), "bbbxq\nbbbbbmoist\nbbbbb");
  assert.deepEqual([board(both).length, both.unlisted], [2, "bbbxq"]);
  assert.equal(played(both, "lupin\n").unlisted, "");
});

test("on a list of numbers, digits are a word even while a row waits", () => {
  const state = played(played(opened("?list=primes"), "10211\nbbybg10111\n"), "10211\n");
  assert.deepEqual(board(state), ["10211:bbybg", "10111:bbbbb", "10211:?????"]);
});

test("on several boards, colours that are typed for an edited row are colours", () => {
  const state = typed(startEdit(opened("?row=crane:bbbbb,bbbbb&row=moist:bbbbb,bbbbb"), 0), "bbybb ybbbb");
  assert.deepEqual([board(state)[0], state.editing], ["crane:bbybb,ybbbb", null]);
});

test("a bad word that was coloured stays on the board, until it is changed or removed", () => {
  const state = played(opened(), "cranee\nbbybgpilot\n");
  assert.deepEqual(board(state), ["cranee:bbybg", "pilot:?????"]);
  assert.deepEqual([failureOf(state, "newRowCheck").message, asked(state, "advice").rows], ["not five tiles", []]);
  assert.deepEqual(asked(played(startEdit(state, 0), "crane\n"), "advice").rows, ["crane:bbybg"]);
  assert.deepEqual(board(checked(removeRow(state, 0))), ["pilot:?????"]);
});

for (const slip of ["fuzzy", "gybzq"]) {
  test(`the next word replaces ${slip}, unless that has colours`, () => {
    const waiting = played(opened("?mode=hard&row=crane:bbybg"), `${slip}\n`);
    const next = played(waiting, "waive\n");
    assert.deepEqual([board(next), next.notice], [["crane:bbybg", "waive:?????"], `waive took the place of ${slip}.`]);
    assert.deepEqual(board(undo(next)), board(waiting));
    assert.equal(board(played(waiting, "bbbbbwaive\n")).length, 3);
  });
}

test("a word that the list lacks turns no waiting row grey", () => {
  const state = played(played(opened(), "crane\n"), "gybzq\n");
  assert.deepEqual([board(state), state.text], [["crane:?????"], "gybzq"]);
});

test("when a board's win is taken back, its later rows wait for their colours, the earliest first", () => {
  const start = opened("?row=crane:ggggg,bbbbb");
  const later = played(played(start, "moist\nbybbb", "b????"), "fluid\nbbbbb");
  for (const state of [later, opened("?row=crane:ggggg,bbbbb&row=moist:,bybbb&row=fluid:,bbbbb")]) {
    const unsolved = tapTile(state, 0, 0, 4);
    assert.deepEqual(board(unsolved), ["crane:ggggb,bbbbb", "moist:?????,bybbb", "fluid:?????,bbbbb"]);
    assert.deepEqual(asked(typed(unsolved, "bbbby"), "advice").rows, ["crane:ggggb,bbbbb", "moist:bbbby,bybbb"]);
  }
});

test("a second tap while a hint is on its way skips none", () => {
  assert.equal(askForHint(askForHint(opened("?hide=1&row=crane:bbybg"))).hintsAsked, 1);
});
