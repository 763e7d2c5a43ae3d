// A user's own word list: choosing its file, what was found in it, and how it is read.

import { addFile, changeReading, forgetList } from "../effects/lists.js";
import { canBeRetried, replyTo } from "../state/questions.js";
import { ownList } from "../state/state.js";
import { button, checkbox, drafted, field, select, withValue } from "./controls.js";
import { el } from "./dom.js";
import { counted, sentence } from "./wording.js";

/** @import { Reading } from "../state/game.js" */
/** @import { OwnList, State } from "../state/state.js" */

const SKIPPED_SHOWN = 10;

/** @param {State} state */
export function ownListView(state) {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => {
    if (target.files?.length) addFile(target.files[0]);
    target.value = ""; // so that the same file can be chosen again
  };
  const list = ownList(state);
  const reading = (state.upload?.file ?? list)?.reading;
  return el(
    "fieldset",
    {},
    el("legend", {}, "Your own word list. This browser remembers it."),
    field("Choose a file, or drop it on the page", el("input", { type: "file", id: "file", onchange })),
    el("div", { id: "uploaded", role: "status" }, pending(state), list && found(list)),
    reading && readingFields(state, reading),
    list && el("div", { class: "buttons" }, button("Forget this list", forgetList)),
  );
}

/** @param {State} state */
function pending({ upload }) {
  if (!upload) return null;
  const { file, failure } = upload;
  if (!failure) return el("p", {}, "Reading…");
  const again = canBeRetried(failure) && button("Try again", () => changeReading({}));
  const name = file && [el("bdi", {}, file.name), " was not taken. "];
  const reason = failure.message.replace(/^your list: /, ""); // the solver is not told the file's name
  return el("div", { class: "failed" }, el("p", {}, name, sentence(reason)), again);
}

/** @param {OwnList & { found: { notes?: string[] } }} list A list that was kept long ago has no notes. */
function found({ name, reading, found: { words, length, encoding, has_weights, skipped, notes = [] } }) {
  const unweighted = has_weights
    ? "It has a column of weights, which is not in use, so all words are equally likely."
    : "It has no weights, so all words are equally likely.";
  const facts = `: ${counted(words, "word")} of ${length} tiles, read as ${encoding.replace("-sig", "")}. `;
  const lines = skipped.slice(0, SKIPPED_SHOWN).map(({ line, reason }) => `Skipped line ${line}: ${reason}.`);
  if (skipped.length > SKIPPED_SHOWN) lines.push("More lines were skipped.");
  return el(
    "div",
    {},
    el("p", {}, "In use: ", el("bdi", {}, name), facts, reading.weights ? "Its weights are in use." : unweighted),
    notes.map((note) => el("p", {}, sentence(note))),
    lines.map((line) => el("p", { class: "quiet" }, line)),
  );
}

/**
 * @param {State} state
 * @param {Reading} reading
 */
function readingFields(state, reading) {
  /** @type {(name: "tiles" | "encoding" | "column", label: string, props?: object) => import("./dom.js").Child} */
  const setting = (name, label, props) => {
    const onchange = withValue((text) => changeReading({ [name]: text.trim() }));
    return field(
      label,
      el("input", { ...drafted(state, name, reading[name]), placeholder: "detect", onchange, ...props }),
    );
  };
  const languages = replyTo(state, "catalogue")?.languages ?? [];
  /** @type {[string, string][]} */
  const rules = languages.map(({ code, name }) => [code, name]);
  rules.sort(([, one], [, other]) => one.localeCompare(other, "en"));
  const chooseRules = (/** @type {string} */ code) => changeReading({ rules: code });
  const canBeWeighted = reading.weights || state.upload?.file || ownList(state)?.found.has_weights;
  return el(
    "div",
    { class: "fields" },
    field("Letter rules", select("rules", [["", "Neutral"], ...rules], reading.rules, chooseRules)),
    setting("tiles", "Word length", { type: "number", min: 2, max: 20 }),
    setting("encoding", "Encoding"),
    setting("column", "Column"),
    checkbox("Use its weights", reading.weights, (weights) => changeReading({ weights }), {
      id: "weights",
      disabled: !canBeWeighted,
    }),
  );
}
