// Typing goes to the word, wherever the focus happens to be.

import { aimAt } from "../actions/colouring.js";
import { cancelEdit } from "../actions/words.js";
import { act, current } from "../store.js";

const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=file])";
const WORD_KEYS = /^(\S|Backspace|Process|Dead)$/u; // the last two begin a character that takes several keys

export const focusWord = () => document.getElementById("word")?.focus({ preventScroll: true });

export function directKeys() {
  /**
   * A control that has the focus only because it was clicked has no claim on the keys.
   * @type {Element | null}
   */
  let clicked = null;

  addEventListener("pointerup", () => {
    clicked = document.activeElement;
  });
  addEventListener("click", ({ detail }) => {
    if (detail > 0) setTimeout(() => (clicked = document.activeElement)); // a label moves the focus after its click
  });
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Tab" || key.startsWith("Arrow")) clicked = null;
    const state = current();
    if (state.view !== "solve" || state.groupsWord || !(target instanceof HTMLElement)) return;
    if (key === "Escape" && state.editing && !event.isComposing) act(cancelEdit);

    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey); // Ctrl with Alt is AltGr, which types
    if (isShortcut || target.matches(TEXT_FIELDS)) return;
    const isChosen = target !== clicked && target !== document.body;
    const isForWord = isChosen
      ? WORD_KEYS.test(key) && !target.matches("select")
      : WORD_KEYS.test(key) || key === "Enter";
    if (!isForWord) return;
    const { row, board } = target.dataset;
    if (isChosen && row && board) act(aimAt, Number(row), Number(board));
    focusWord();
  });
  if (matchMedia("(pointer: fine)").matches) focusWord(); // on a phone, that would bring up a second keyboard
}
