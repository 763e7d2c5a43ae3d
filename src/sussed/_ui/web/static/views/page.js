// The whole page, drawn from the state.

import { _, DIRECTION, LOCALE } from "../sentences.js";
import { adviceView } from "./advice.js";
import { scrollToNextBoard } from "./board.js";
import { comparisonView } from "./comparison.js";
import { viewLink } from "./controls.js";
import { el, update } from "./dom.js";
import { footer } from "./footer.js";
import { gameView, letLongStatusScroll } from "./game.js";
import { groupsView, openOrCloseGroups } from "./groups.js";
import { journalView } from "./journal.js";
import { exploreNote, ownHues } from "./named.js";
import { optionsView, strategyChoice } from "./options.js";
import { pictureInput } from "./picture-buttons.js";
import { reviewView } from "./review.js";
import { loadingBar } from "./site.js";
import { treeView } from "./tree.js";

/** @import { State } from "../state/state.js" */

const ICON = document.querySelector("link[rel=icon]")?.getAttribute("href");
/** @type {Record<string, string>} */
// Translators: three tabs, which must fit side by side on a phone. "Review" is also a button that grades a game.
const VIEW_NAMES = { solve: _("Solve"), review: _("Review"), journal: _("Journal") };

document.documentElement.lang = LOCALE;
document.documentElement.dir = DIRECTION;
document.title = _("sussed: a Wordle solver");

/**
 * @param {State} state
 * @param {State} before
 */
export function draw(state, before) {
  Object.assign(document.documentElement.dataset, { theme: state.theme, contrast: state.contrast });
  const hues = ownHues(state);
  const main = el(
    "main",
    { "data-green": hues.green, "data-yellow": hues.yellow, "data-grey": hues.grey },
    state.view !== "journal" && optionsView(state),
    state.view === "explore" && strategyChoice(state),
    state.view === "explore" && exploreNote(state),
    viewOf(state),
    groupsView(state),
    pictureInput(),
  );
  const parts = [header(state), main, footer(state)];
  update(/** @type {Element} */ (document.getElementById("page")), parts);
  openOrCloseGroups(state);
  scrollToNextBoard(state, before);
  letLongStatusScroll();
}

/** @param {State} state */
function viewOf(state) {
  if (state.view === "review") return reviewView(state);
  if (state.view === "journal") return journalView(state);
  const halves =
    state.view === "solve" ? [gameView(state), adviceView(state)] : [treeView(state), comparisonView(state)];
  const inEnglish = state.view === "explore" && { lang: "en", dir: "ltr" };
  return el("div", { id: state.view, class: "columns", ...inEnglish }, halves);
}

/** @param {State} state */
function header(state) {
  const links = Object.entries(VIEW_NAMES).map(([view, name]) => viewLink(state, view, name));
  const logo = el("img", { src: ICON, alt: "", width: 30, height: 30 });
  const title = el("h1", {}, el("a", { href: "./" }, logo, "sussed"), el("small", {}, _("a Wordle solver")));
  return el("header", {}, title, el("nav", { "aria-label": _("Views") }, links), loadingBar(state));
}
