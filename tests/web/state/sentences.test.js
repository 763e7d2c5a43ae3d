import assert from "node:assert/strict";
import { test } from "node:test";
import { _, ngettext, percent } from "../../../src/sussed/_ui/web/static/sentences.js";

test("a count chooses the form, and is written with separators", () => {
  const words = (count) => ngettext("{count} word", "{count} words", count);
  assert.deepEqual([0, 1, 2315].map(words), ["0 words", "1 word", "2,315 words"]);
});

test("a user's text stays text, and is set apart if it may run the other way", () => {
  assert.equal(_("{word} or {other}", { word: "{other}$&", other: "שלום" }), "{other}$& or \u2068שלום\u2069");
});

test("a chance never rounds to none or to all", () => {
  const shares = [0, 0.0004, 0.045, 0.5, 0.996, 0.9996, 1];
  assert.deepEqual(shares.map(percent), ["0%", "<0.1%", "4.5%", "50%", "99.6%", ">99.9%", "100%"]);
});
