// The player's finished games.

import { forgetGame, reopenGame } from "../actions/history.js";
import { _, dayOf, ngettext, rounded } from "../sentences.js";
import { boardsOf, totalsOf } from "../state/history.js";
import { act } from "../store.js";
import { button } from "./controls.js";
import { el } from "./dom.js";

/** @import { FinishedGame } from "../state/history.js" */
/** @import { State } from "../state/state.js" */

const MOST_SHOWN = 100;

/** @param {State} state */
export function historyView({ history }) {
  const { games, won, streak, mean, skill } = totalsOf(history);
  const figures = [
    ngettext("{count} game, {won} won", "{count} games, {won} won", games, { won }),
    _("streak {streak}", { streak }),
    mean !== null && _("{mean} guesses a win", { mean: rounded(mean, 2) }),
    skill !== null && _("skill {skill}", { skill: Math.round(skill) }),
  ];
  const totals = games ? figures.filter(Boolean).join(" · ") : _("Games that you finish in Solve are kept here.");
  return el(
    "section",
    { id: "history", class: "card", "aria-labelledby": "history-title" },
    el("h2", { id: "history-title" }, _("Your games in this browser")),
    el("p", {}, totals),
    el("ul", {}, history.slice(-MOST_SHOWN).reverse().map(entry)),
  );
}

/** @param {FinishedGame} game */
function entry(game) {
  const day = dayOf(new Date(game.ended));
  const result = game.won ? ngettext("Won in {count}", "Won in {count}", game.words.length) : _("Lost");
  const boards = boardsOf(game);
  const facts = [
    day,
    boards > 1 && ngettext("{count} board", "{count} boards", boards),
    result,
    game.skill !== null && _("skill {skill}", { skill: game.skill }),
  ];
  const about = facts.filter(Boolean).join(" · ");
  const open = () => {
    act(reopenGame, game);
    scrollTo(0, 0);
  };
  const forget = () => confirm(_("Take this game out of your history?")) && act(forgetGame, game.id);
  return el(
    "li",
    {},
    button([el("span", { class: "quiet" }, about), el("bdi", {}, game.words.join(" "))], open, { class: "finished" }),
    button("✕", forget, { class: "small", "aria-label": _("Forget the game of {day}", { day }) }),
  );
}
