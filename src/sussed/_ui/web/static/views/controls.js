// Buttons, fields and messages that several views use.

import { setDraft } from "../actions/drafts.js";
import { setOpen, showView } from "../actions/looking.js";
import { retry } from "../actions/replies.js";
import { undo } from "../actions/steps.js";
import { playWord } from "../actions/words.js";
import { addressOf } from "../effects/address.js";
import { reloadNewVersion } from "../local/offline.js";
import { _, number } from "../sentences.js";
import { canBeRetried } from "../state/questions.js";
import { act } from "../store.js";
import { el } from "./dom.js";
import { messageOf } from "./wording.js";

/** @import { Failure } from "../state/replies.js" */
/** @import { State } from "../state/state.js" */
/** @import { Child } from "./dom.js" */

/** For a field that takes words in any language, just as they are typed. */
export const AS_TYPED = {
  dir: "auto",
  autocomplete: "off",
  autocapitalize: "off",
  autocorrect: "off",
  spellcheck: "false",
};

/**
 * @param {Child | Child[]} label
 * @param {() => void} onclick
 * @param {Record<string, any>} props
 */
export const button = (label, onclick, props = {}) => el("button", { type: "button", onclick, ...props }, label);

/**
 * Put a word on the board, and bring that into view.
 * @param {string} word
 */
export function play(word) {
  act(playWord, word);
  document.getElementById("game")?.scrollIntoView({ block: "nearest" });
}

/** @param {string} word */
export const wordButton = (word) => button(word, () => play(word), { class: "word", dir: "auto" });

/**
 * @param {Record<string, any>} props
 * @param {() => void} submit
 * @param {Child[]} children
 */
export function form(props, submit, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return el("form", { ...props, onsubmit }, children);
}

/**
 * A listener that is given the field's value.
 * @param {(value: string) => void} use
 * @returns {(event: { target: HTMLInputElement }) => void}
 */
export const withValue = (use) => (event) => use(event.target.value);

/**
 * The props of a text field. What is typed is a draft in the state, so it outlasts any other change.
 * @param {State} state
 * @param {string} id
 * @param {string} sent What it shows while there is no draft.
 */
export const drafted = (state, id, sent) => ({
  ...AS_TYPED,
  id,
  value: state.drafts[id] ?? sent,
  oninput: withValue((text) => act(setDraft, id, text)),
});

/**
 * A labelled control. A failure with what it holds is shown beneath it.
 * @param {string} label
 * @param {import("./dom.js").Described} control
 * @param {{ failure?: Failure | null, isWide?: boolean }} options
 */
export function field(label, control, { failure = null, isWide = false } = {}) {
  const { id } = control.props;
  const marks = failure && { "aria-invalid": "true", "aria-describedby": `${id}-problem` };
  return el(
    "div",
    { class: isWide ? "field wide" : "field" },
    el("label", { for: id }, label),
    { ...control, props: { ...control.props, ...marks } },
    failure && el("p", { id: `${id}-problem`, class: "fault", role: "alert" }, messageOf(failure)),
  );
}

/** @typedef {[string | number, string][]} Choices Each value, with its label. */

/**
 * @param {(string | number)[]} values
 * @returns {Choices}
 */
export const asChoices = (values) => values.map((value) => [value, typeof value === "number" ? number(value) : value]);

/**
 * @param {string} id
 * @param {Choices} choices
 * @param {string | number} chosen
 * @param {(value: string) => void} choose
 * @param {Record<string, any>} props
 */
export function select(id, choices, chosen, choose, props = {}) {
  const options = choices.map(([value, label]) => el("option", { value: `${value}` }, label));
  return el("select", { id, value: `${chosen}`, onchange: withValue(choose), ...props }, options);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} set
 * @param {Record<string, any>} props
 */
export function checkbox(label, checked, set, props = {}) {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = (event) => set(event.target.checked);
  return el("label", { class: "check" }, el("input", { type: "checkbox", checked, onchange, ...props }), label);
}

/**
 * @param {Record<string, any>} props
 * @param {(file: File) => void} take
 */
export function fileInput(props, take) {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => {
    if (target.files?.length) take(target.files[0]);
    target.value = ""; // so that the same file can be chosen again
  };
  return el("input", { type: "file", onchange, ...props });
}

/**
 * @param {State} state
 * @param {string} view
 * @param {string} label
 */
export function viewLink(state, view, label) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return; // for a new tab or window
    event.preventDefault();
    act(showView, view);
    scrollTo(0, 0);
  };
  return el(
    "a",
    { href: addressOf({ ...state, view }), "aria-current": view === state.view && "page", onclick },
    label,
  );
}

/**
 * A section that folds away.
 * @param {State} state
 * @param {string} id
 * @param {Child[]} summary
 * @param {Child[]} content
 */
export function panel(state, id, summary, ...content) {
  /** @param {{ target: HTMLDetailsElement }} event */
  const ontoggle = (event) => act(setOpen, id, event.target.open);
  return el("details", { id, open: Boolean(state.open[id]), ontoggle }, el("summary", {}, summary), content);
}

/**
 * Open a panel, and bring it into view.
 * @param {string} id
 */
export function showPanel(id) {
  act(setOpen, id, true);
  document.getElementById(id)?.scrollIntoView();
}

/**
 * What came of the last act, in a view that has no status line.
 * @param {State} state
 */
export function messagesView({ notice, complaint, view }) {
  const undoing = view === "review" && button(_("Undo"), () => act(undo));
  const fault = complaint && el("p", { class: "fault note" }, messageOf(complaint));
  return el(
    "div",
    { id: "messages", role: "status" },
    notice && el("div", { class: "buttons note" }, notice, undoing),
    fault,
  );
}

/** @param {Failure | null} failure */
export function failureView(failure) {
  if (!failure) return null;
  const again = canBeRetried(failure) && button(_("Try again"), () => act(retry));
  const reload = failure.code === "outdated" && button(_("Reload"), reloadNewVersion);
  return el("div", { class: "failed", role: "alert" }, el("p", {}, messageOf(failure)), again, reload);
}

/**
 * @param {string[]} headers
 * @param {(Child | Child[])[][]} rows
 * @param {Record<string, any>} props
 */
export function table(headers, rows, props = {}) {
  const head = headers.map((header) => el("th", { scope: "col" }, header));
  /** @param {(Child | Child[])[]} cells */
  const row = (cells) => el("tr", {}, ...cells.map((cell) => el("td", {}, cell)));
  return el("table", props, el("thead", {}, el("tr", {}, head)), el("tbody", {}, rows.map(row)));
}
