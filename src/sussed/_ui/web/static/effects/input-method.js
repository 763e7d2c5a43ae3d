// Typing through an input method, which composes text in the field and then commits it.

import { composeText, setText } from "../actions/typing.js";
import { act } from "../store.js";

const KEY_OF_INPUT_METHOD = 229;
const BEYOND_ASCII = /\P{ASCII}/u;

/**
 * A listener for the word field. Changing the field's text would upset a composition, so that is only shown.
 * A phone's keyboard composes even Latin letters, and those must colour a row at once.
 * @param {InputEvent & { target: HTMLInputElement }} event
 */
export function takeInput({ isComposing, data, target }) {
  act(isComposing && BEYOND_ASCII.test(data ?? "") ? composeText : setText, target.value);
}

/**
 * A listener for the word field. The Enter that commits a composition does not send the word.
 * Safari reports that key after the composition has ended, and only its code gives it away.
 * @param {KeyboardEvent} event
 */
export function ignoreCommittingEnter(event) {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === KEY_OF_INPUT_METHOD)) event.preventDefault();
}

/** An element has no `oncompositionend`, so a view cannot ask for this event. */
export function takeCommittedText() {
  addEventListener("compositionend", ({ target }) => {
    if (target instanceof HTMLInputElement && target.id === "word") act(setText, target.value);
  });
}
