// A user's own word list: choosing its file, what was found in it, and how it is read.

import { dropUpload, forgetList } from "../actions/lists.js";
import { addFile, changeReading } from "../effects/lists.js";
import { _, nameOfLanguage, ngettext, paragraph } from "../sentences.js";
import { canBeRetried, replyTo } from "../state/questions.js";
import { ownList } from "../state/state.js";
import { act } from "../store.js";
import { button, checkbox, drafted, field, fileInput, select, withValue } from "./controls.js";
import { el } from "./dom.js";
import { byLabel } from "./options.js";
import { punctuated } from "./wording.js";

/** @import { Reading } from "../state/game.js" */
/** @import { OwnList, State } from "../state/state.js" */

const SKIPPED_SHOWN = 10;

/** @param {State} state */
export function ownListView(state) {
  const list = ownList(state);
  const file = state.upload?.file ?? list;
  return el(
    "fieldset",
    {},
    el("legend", {}, _("Your own word list. This browser remembers it.")),
    field(_("Choose a file, or drop it on the page"), fileInput({ id: "file" }, addFile)),
    el("div", { id: "uploaded", role: "status" }, pending(state), list && found(list)),
    list &&
      el(
        "div",
        { class: "buttons" },
        weightsBox(list),
        button(_("Forget this list"), () => act(forgetList)),
      ),
    file && el("p", { class: "quiet" }, _("How {name} is read:", { name: file.name })),
    file && readingFields(state, file.reading),
  );
}

/** @param {OwnList} list */
function weightsBox({ reading, found }) {
  const set = (/** @type {boolean} */ weights) => changeReading({ weights, weight_column: "" }, null);
  return checkbox(_("Use its weights"), usesWeights(reading), set, { id: "weights", disabled: !found.has_weights });
}

/** @param {Reading} reading */
const usesWeights = (reading) => reading.weights || Boolean(reading.weight_column);

/** @param {State} state */
function pending({ upload }) {
  if (!upload) return null;
  const { file, failure } = upload;
  if (!failure) return el("p", {}, _("Reading…"));
  const again = canBeRetried(failure) && button(_("Try again"), () => changeReading({}, file));
  const dismiss = button(_("Close"), () => act(dropUpload));
  const notTaken = file && _("{name} was not taken.", { name: file.name });
  const reason = failure.message.replace(`${failure.facts.file}: `, ""); // the solver knows it only as "your list"
  return el("div", { class: "failed" }, el("p", {}, paragraph(notTaken, punctuated(reason))), again, dismiss);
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
    el("p", {}, paragraph(inUse, usesWeights(reading) ? _("Its weights are in use.") : unweighted)),
    notes.map((note) => el("p", {}, punctuated(note))),
    lines.map((line) => el("p", { class: "quiet" }, line)),
  );
}

/**
 * @param {State} state
 * @param {Reading} reading
 */
function readingFields(state, reading) {
  const refused = state.upload?.file ?? null;
  /** @type {(name: "tiles" | "encoding" | "column" | "weight_column", label: string, props?: object) => import("./dom.js").Child} */
  const setting = (name, label, props) => {
    const onchange = withValue((text) => changeReading({ [name]: text.trim() }, refused));
    return field(
      label,
      el("input", { ...drafted(state, name, reading[name] ?? ""), placeholder: _("detect"), onchange, ...props }),
    );
  };
  const languages = replyTo(state, "catalogue")?.languages ?? [];
  const rules = byLabel(languages.map((each) => [each.code, nameOfLanguage(each)]));
  const chooseRules = (/** @type {string} */ code) => changeReading({ rules: code }, refused);
  return el(
    "div",
    { class: "fields" },
    field(_("Letter rules"), select("rules", [["", _("Neutral")], ...rules], reading.rules, chooseRules)),
    setting("tiles", _("Word length"), { type: "number", min: 2, max: 20 }),
    setting("encoding", _("Encoding")),
    setting("column", _("Column")),
    setting("weight_column", _("Column of weights")),
  );
}
