// Why a word is good: the groups that it splits the remaining words into.

import { showGroups } from "../actions/looking.js";
import { failureOf, latestReply, replyTo } from "../state/questions.js";
import { act } from "../store.js";
import { refuseButton } from "./board.js";
import { button, failureView, play } from "./controls.js";
import { el } from "./dom.js";
import { directionOf, pips } from "./tiles.js";
import { counted, number, percent, riskOf, scoreOf, sentence } from "./wording.js";

/** @import { Bucket } from "../state/replies.js" */
/** @import { State } from "../state/state.js" */

/** @param {State} state */
export function groupsView(state) {
  const word = state.groupsWord;
  const close = () => act(showGroups, "");
  /** @param {MouseEvent} event */
  const onclick = (event) => event.target === event.currentTarget && close(); // on the backdrop
  const props = { id: "groups", "aria-labelledby": "groups-title", onclose: close, onclick };
  if (!word) return el("dialog", props);

  const splits = replyTo(state, "groups")?.boards ?? [];
  const content = el(
    "div",
    {},
    el("h2", { id: "groups-title" }, "Why ", el("bdi", {}, word), "?"),
    el(
      "div",
      { class: "buttons" },
      button("Close", close),
      button("Play it", () => play(word), { class: "primary" }),
      refuseButton(word, "Refused", {}),
    ),
    el("p", {}, figuresOf(state, word)),
    failureView(failureOf(state, "groups")),
    splits.map(({ board, buckets }) => split(state, board, buckets)),
  );
  return el("dialog", props, content);
}

/** A dialog is modal only if a call opens it. @param {State} state */
export function openOrCloseGroups(state) {
  const dialog = document.querySelector("dialog");
  if (state.groupsWord && !dialog?.open) dialog?.showModal();
  if (!state.groupsWord && dialog?.open) dialog.close();
}

/**
 * @param {State} state
 * @param {string} word
 */
function figuresOf(state, word) {
  const advice = latestReply(state, "advice");
  const offered = advice ? [...advice.suggestions, advice.best_answer, advice.best_probe] : [];
  const suggestion = offered.find((each) => each?.word === word);
  if (!advice || !suggestion) return "";
  const included = advice.measure === "expected guesses" ? ", this one included" : "";
  const parts = [
    suggestion.score !== null && `${advice.measure}: ${scoreOf(suggestion)}${included}`,
    suggestion.chance ? `it has a ${percent(suggestion.chance)} chance to win` : "it cannot win, but tests letters",
    riskOf(suggestion),
  ];
  return parts.flatMap((part) => (part ? sentence(part) : [])).join(" ");
}

/**
 * @param {State} state
 * @param {number} board
 * @param {Bucket[]} buckets
 */
function split(state, board, buckets) {
  const total = buckets.reduce((sum, bucket) => sum + bucket.size, 0);
  const dir = directionOf(state);
  /** @param {Bucket} bucket */
  const group = ({ colours, size, words }) =>
    el(
      "li",
      { "--share": size / buckets[0].size },
      pips(colours, dir),
      el("b", {}, number(size)),
      el("span", { dir }, words.join(" "), size > words.length && " …"),
    );
  const about =
    `It splits ${counted(total, "word")} into ${counted(buckets.length, "group")}, by the colours that each would ` +
    `give. Only one group will be left, so small groups are good. The largest has ${number(buckets[0].size)}.`;
  const title = state.game.boards > 1 && el("h3", {}, `Board ${board}`);
  return el("div", {}, title, el("p", {}, about), el("ul", {}, buckets.map(group)));
}
