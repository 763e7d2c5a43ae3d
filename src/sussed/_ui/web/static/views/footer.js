// The foot of the page.

import { SITE } from "../local/build.js";
import { _, nameOfLanguage, translated } from "../sentences.js";
import { languageOf } from "../state/questions.js";
import { viewLink } from "./controls.js";
import { el } from "./dom.js";
import { siteNote } from "./site.js";

/** @import { State } from "../state/state.js" */

/** @param {State} state */
export function footer(state) {
  const explore = el("p", {}, _("For researchers:"), " ", viewLink(state, "explore", _("Explore")));
  return el("footer", { class: "quiet" }, explore, SITE && siteNote(state), credits(state));
}

/**
 * Whose work the lists in use come from. Their licences ask that it be shown.
 * @param {State} state
 */
function credits(state) {
  const language = state.game.list ? undefined : languageOf(state, state.game.lang);
  if (!language?.credits.length) return null;
  const sources = language.credits.map((credit) => el("li", {}, translated(credit)));
  const title = _("The lists for {language} come from:", { language: nameOfLanguage(language) });
  return el("div", { id: "credits" }, el("p", {}, title), el("ul", {}, sources));
}
