// Letters: what the player knows of the answer without a row, and where each letter tends to stand.

import { setOption } from "../actions/options.js";
import { _, number } from "../sentences.js";
import { hasKnownLetters } from "../state/game.js";
import { failureOfOption, replyTo } from "../state/questions.js";
import { lengthOf } from "../state/state.js";
import { act } from "../store.js";
import { drafted, field, panel, table, withValue } from "./controls.js";
import { el, indices } from "./dom.js";
import { directionOf } from "./tiles.js";

/** @import { LetterFacts } from "../state/replies.js" */
/** @import { State } from "../state/state.js" */

/** @param {State} state */
export function lettersView(state) {
  /** @type {(name: "pattern" | "with" | "without", label: string, placeholder: string) => import("./dom.js").Child} */
  const known = (name, label, placeholder) => {
    const send = withValue((text) => act(setOption, name, text.trim()));
    const props = { placeholder, dir: directionOf(state), maxlength: 200, onchange: send, onblur: send };
    const input = el("input", { ...drafted(state, name, state.game[name]), ...props });
    return field(label, input, { failure: failureOfOption(state, name) });
  };

  return panel(
    state,
    "letters",
    [_("Known letters"), hasKnownLetters(state.game) && el("span", { class: "chosen" }, _("in use"))],
    el(
      "p",
      { class: "quiet" },
      _(
        "What you know without a row. It costs no turn. A dot is an open tile, and a letter in both of the other boxes occurs just once.",
      ),
    ),
    el(
      "div",
      { class: "fields" },
      known("pattern", _("Letters in place"), ".".repeat(lengthOf(state))),
      known("with", _("In the word"), ""),
      known("without", _("Not in the word"), ""),
    ),
    places(state),
  );
}

/** @param {State} state */
function places(state) {
  const letters = replyTo(state, "letters")?.letters.filter((each) => totalShare(each) > 0) ?? [];
  letters.sort((one, other) => totalShare(other) - totalShare(one));

  /** @param {LetterFacts} facts */
  const cells = ({ tile, at, not_at, least, shares }) => [
    el("b", {}, tile, least > 0 && " ✓"),
    ...shares.map((share, index) => {
      const isKnown = at.includes(index + 1) || not_at.includes(index + 1);
      const sign = at.includes(index + 1) ? "✓" : "✕";
      return el("span", { class: "share", "--share": share }, isKnown ? sign : number(Math.round(100 * share)));
    }),
  ];
  const headers = [_("Tile"), ...indices(lengthOf(state)).map((place) => number(place + 1))];
  const caption = _(
    "Out of 100 answers that fit, how many have the letter in each place. ✓ is known, and ✕ ruled out.",
  );
  return (
    letters.length > 0 &&
    el("div", {}, el("p", { class: "quiet" }, caption), table(headers, letters.map(cells), { dir: directionOf(state) }))
  );
}

/** @param {LetterFacts} facts */
const totalShare = (facts) => facts.shares.reduce((sum, share) => sum + share);
