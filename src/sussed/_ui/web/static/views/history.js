// The player's finished games.

import { forgetGame, reopenGame } from "../actions/history.js";
import { boardsOf, totalsOf } from "../state/history.js";
import { act } from "../store.js";
import { button } from "./controls.js";
import { el } from "./dom.js";
import { counted, number } from "./wording.js";

/** @import { FinishedGame } from "../state/history.js" */
/** @import { State } from "../state/state.js" */

const MOST_SHOWN = 100;

/** @param {State} state */
export function historyView({ history }) {
  const { games, won, streak, mean, skill } = totalsOf(history);
  const figures = [
    `${counted(games, "game")}, ${number(won)} won`,
    `streak ${number(streak)}`,
    mean !== null && `${mean.toFixed(2)} guesses a win`,
    skill !== null && `skill ${Math.round(skill)}`,
  ];
  const totals = games ? figures.filter(Boolean).join(" · ") : "Games that you finish in Solve are kept here.";
  return el(
    "section",
    { id: "history", class: "card", "aria-labelledby": "history-title" },
    el("h2", { id: "history-title" }, "Your games in this browser"),
    el("p", {}, totals),
    el("ul", {}, history.slice(-MOST_SHOWN).reverse().map(entry)),
  );
}

/** @param {FinishedGame} game */
function entry(game) {
  const day = new Date(game.ended).toLocaleDateString("en-GB", { dateStyle: "medium" });
  const result = game.won ? `Won in ${game.words.length}` : "Lost";
  const boards = boardsOf(game);
  const facts = [day, boards > 1 && `${boards} boards`, result, game.skill !== null && `skill ${game.skill}`];
  const about = facts.filter(Boolean).join(" · ");
  const open = () => {
    act(reopenGame, game);
    scrollTo(0, 0);
  };
  const forget = () => confirm("Take this game out of your history?") && act(forgetGame, game.id);
  return el(
    "li",
    {},
    button([el("span", { class: "quiet" }, about), el("bdi", {}, game.words.join(" "))], open, { class: "finished" }),
    button("✕", forget, { class: "small", "aria-label": `Forget the game of ${day}` }),
  );
}
