// A user's own word list: choosing its file, what was found in it, and how it is read.

import { addFile, changeReading, forgetList } from "../effects/lists.js";
import { _, LOCALE, ngettext, paragraph } from "../sentences.js";
import { canBeRetried, replyTo } from "../state/questions.js";
import { ownList } from "../state/state.js";
import { button, checkbox, drafted, field, select, withValue } from "./controls.js";
import { el } from "./dom.js";
import { punctuated } from "./wording.js";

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
    el("legend", {}, _("Your own word list. This browser remembers it.")),
    field(_("Choose a file, or drop it on the page"), el("input", { type: "file", id: "file", onchange })),
    el("div", { id: "uploaded", role: "status" }, pending(state), list && found(list)),
    reading && readingFields(state, reading),
    list && el("div", { class: "buttons" }, button(_("Forget this list"), forgetList)),
  );
}

/** @param {State} state */
function pending({ upload }) {
  if (!upload) return null;
  const { file, failure } = upload;
  if (!failure) return el("p", {}, _("Reading…"));
  const again = canBeRetried(failure) && button(_("Try again"), () => changeReading({}));
  const notTaken = file && _("{name} was not taken.", { name: file.name });
  const reason = failure.message.replace(`${failure.facts.file}: `, ""); // the solver knows it only as "your list"
  return el("div", { class: "failed" }, el("p", {}, paragraph(notTaken, punctuated(reason))), again);
}

/** @param {OwnList & { found: { notes?: string[] } }} list A list that was kept long ago has no notes. */
function found({ name, reading, found: { words, length, encoding, has_weights, skipped, notes = [] } }) {
  const unweighted = has_weights
    ? _("It has a column of weights, which is not in use, so all words are equally likely.")
    : _("It has no weights, so all words are equally likely.");
  const inUse = ngettext(
    "In use: {name}: {count} word of {length} tiles, read as {encoding}.",
    "In use: {name}: {count} words of {length} tiles, read as {encoding}.",
    words,
    { name, length, encoding: encoding.replace("-sig", "") },
  );
  const lines = skipped.slice(0, SKIPPED_SHOWN).map((each) => _("Skipped line {line}: {reason}.", each));
  if (skipped.length > SKIPPED_SHOWN) lines.push(_("More lines were skipped."));
  return el(
    "div",
    {},
    el("p", {}, paragraph(inUse, reading.weights ? _("Its weights are in use.") : unweighted)),
    notes.map((note) => el("p", {}, punctuated(note))),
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
      el("input", { ...drafted(state, name, reading[name]), placeholder: _("detect"), onchange, ...props }),
    );
  };
  const languages = replyTo(state, "catalogue")?.languages ?? [];
  /** @type {[string, string][]} */
  const rules = languages.map(({ code, name }) => [code, name]);
  rules.sort(([, one], [, other]) => one.localeCompare(other, LOCALE));
  const chooseRules = (/** @type {string} */ code) => changeReading({ rules: code });
  const canBeWeighted = reading.weights || state.upload?.file || ownList(state)?.found.has_weights;
  return el(
    "div",
    { class: "fields" },
    field(_("Letter rules"), select("rules", [["", _("Neutral")], ...rules], reading.rules, chooseRules)),
    setting("tiles", _("Word length"), { type: "number", min: 2, max: 20 }),
    setting("encoding", _("Encoding")),
    setting("column", _("Column")),
    checkbox(_("Use its weights"), reading.weights, (weights) => changeReading({ weights }), {
      id: "weights",
      disabled: !canBeWeighted,
    }),
  );
}
