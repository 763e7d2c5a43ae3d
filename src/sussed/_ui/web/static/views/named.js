// What only a named game shows: the day's first letter and length, how Explore differs, and the game's own colours.

import { setFirstLetter, setLength } from "../actions/options.js";
import { _, paragraph } from "../sentences.js";
import { lacksFirstLetter, varyingLengths } from "../state/game.js";
import { lengthOf } from "../state/state.js";
import { ownMarksOf } from "../state/typed-colours.js";
import { act } from "../store.js";
import { asChoices, select } from "./controls.js";
import { el } from "./dom.js";
import { keyRows } from "./keyboard.js";

/** @import { State } from "../state/state.js" */

/** @type {Record<string, string>} */
const USUAL_PICTURES = { g: "🟩", y: "🟨", b: "⬛" };
const IN_HIGH_CONTRAST = { "🟧": "g", "🟦": "y" };
/** @type {Record<string, string>} Those that styles/tiles.css can paint. */
const HUES = { "🟥": "red", "🟦": "blue", "🟪": "purple" };

/**
 * The line above the board. It stays for the whole game, so that nothing moves.
 * @param {State} state
 */
export function todaysWord(state) {
  const { game } = state;
  const lengths = varyingLengths(game);
  const hasLetter = game.named.first_letter || game.firstLetter !== "";
  if (!hasLetter && lengths.length === 0) return null;
  const chooseLength = (/** @type {string} */ value) => act(setLength, Number(value));
  return el(
    "div",
    { id: "today" },
    hasLetter && el("label", { for: "first-letter" }, _("First letter")),
    hasLetter && letterSelect(state),
    lengths.length > 0 && el("label", { for: "todays-length" }, _("Tiles")),
    lengths.length > 0 && select("todays-length", asChoices(lengths), lengthOf(state), chooseLength),
  );
}

/** @param {State} state */
function letterSelect(state) {
  const { firstLetter } = state.game;
  const faces = new Map(keyRows(state).flatMap((keys) => keys.map(({ tile, face }) => [tile, face])));
  if (firstLetter && !faces.has(firstLetter)) faces.set(firstLetter, firstLetter.toUpperCase());
  const letters = [...faces].sort(([one], [other]) => one.localeCompare(other));
  const choose = (/** @type {string} */ tile) => act(setFirstLetter, tile);
  return select("first-letter", [["", "?"], ...letters], firstLetter, choose, { class: !firstLetter && "wanted" });
}

/**
 * How Explore differs from the game, or what it needs first.
 * @param {State} state
 */
export function exploreNote(state) {
  const { game } = state;
  const facts = { game: game.named.title };
  const secret = _("{game} has no secret answer. Explore plays for one, so its figures do not hold for {game}.", facts);
  const note = paragraph(game.named.adversary && secret, lacksFirstLetter(game) && _("Choose the first letter."));
  return el("div", {}, note && el("p", { id: "explore-note", class: "note" }, note), todaysWord(state));
}

/**
 * For each colour, the hue that the game has in place of ours, or nothing. High contrast keeps its own.
 * @param {State} state
 */
export function ownHues({ game, contrast }) {
  const hueOf = (/** @type {string} */ colour) => (contrast ? "" : (HUES[pictureOf(game.named.marks, colour)] ?? ""));
  return { green: hueOf("g"), yellow: hueOf("y"), grey: hueOf("b") };
}

/**
 * @param {Record<string, string>} marks
 * @param {string} colour
 */
const pictureOf = (marks, colour) => ownMarksOf(marks, colour).picture ?? USUAL_PICTURES[colour];

/**
 * If the game has colours of its own: how to type each, such as "r 🟥".
 * @param {State} state
 */
export function ownKeys({ game }) {
  const { marks } = game.named;
  const colours = Object.keys(USUAL_PICTURES);
  if (!colours.some((colour) => pictureOf(marks, colour) in HUES)) return null;
  return colours.map((colour) => `${ownMarksOf(marks, colour).key ?? colour}\u00a0${pictureOf(marks, colour)}`);
}

/**
 * Every sentence speaks of green, yellow and grey, whatever the game shows.
 * @param {State} state
 */
export function colourNames(state) {
  const marks = state.contrast ? IN_HIGH_CONTRAST : state.game.named.marks;
  const [green, yellow, grey] = Object.keys(USUAL_PICTURES).map((colour) => pictureOf(marks, colour));
  const text = _("sussed calls {green} green, {yellow} yellow and {grey} grey.", { green, yellow, grey });
  return (state.contrast || ownKeys(state)) && el("p", { id: "colour-names", class: "quiet" }, text);
}
