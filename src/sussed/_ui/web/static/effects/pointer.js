// A double tap is one tap, and a click leaves the keys with the word.

import { focusWord } from "./keys.js";

const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PIXELS = 24;
const REPEATABLE = "button.tile, .key:not(.enter), #undo"; // every tap on these counts

export function guardPointer() {
  /** @type {MouseEvent | null} */
  let lastTap = null;

  // The first tap may have put something else under the finger, so the second is dropped whatever it hits.
  addEventListener(
    "click",
    (event) => {
      const isByKey = event.detail === 0;
      if (isByKey || !(event.target instanceof Element)) return;
      if (lastTap && isDouble(lastTap, event)) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
      const button = event.target.closest("button");
      lastTap = button && !button.matches(REPEATABLE) ? event : null;
      // An input method composes only in a field that already has the focus.
      if (event.pointerType === "mouse" && button?.closest("#game, .words, td")) focusWord();
    },
    { capture: true },
  );
  addEventListener("keydown", () => {
    lastTap = null;
  });
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isDouble(first, second) {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
}
