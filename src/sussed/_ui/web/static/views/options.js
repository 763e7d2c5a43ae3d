// The Options panel.

import { chooseList } from "../actions/lists.js";
import { setBoards, setContrast, setLanguage, setLength, setOption, setPast, setTheme } from "../actions/options.js";
import { nextUndo, undo } from "../actions/steps.js";
import { today } from "../state/fields.js";
import { canBeDated, listKey, MODES, MOST_BOARDS, modeOf } from "../state/game.js";
import { failureOfOption, languageOf, replyTo } from "../state/questions.js";
import { lengthOf, ownList } from "../state/state.js";
import { act } from "../store.js";
import { button, checkbox, drafted, field, panel, select, withValue } from "./controls.js";
import { el } from "./dom.js";
import { ownListView } from "./own-list.js";
import { counted } from "./wording.js";

/** @import { State } from "../state/state.js" */
/** @typedef {[string | number, string][]} Choices */

const OWN = "list "; // before the id of an own list, among the languages

/** @type {Choices} */
const VOCABULARIES = [
  ["", "The list's default"],
  ["familiar", "Familiar words"],
  ["all", "All words"],
];
/** @type {Choices} */
const THEMES = [
  ["auto", "As the system"],
  ["light", "Light"],
  ["dark", "Dark"],
];

/** @param {State} state */
export function optionsView(state) {
  const { game } = state;
  const catalogue = replyTo(state, "catalogue");
  const lengths = languageOf(state, game.lang)?.lengths ?? [];
  const boards = Array.from({ length: MOST_BOARDS }, (_, at) => at + 1);
  /** @type {Choices} */
  const modes = MODES.map((mode) => [mode, mode[0].toUpperCase() + mode.slice(1)]);

  /** @type {(label: string, control: import("./dom.js").Described) => import("./dom.js").Child} */
  const option = (label, control) => field(label, control, { failure: failureOfOption(state, control.props.id) });
  /** @param {"mode" | "strategy" | "vocabulary"} name */
  const setter = (name) => (/** @type {string} */ value) => act(setOption, name, value);

  const length = lengthOf(state);
  const chooseLength = (/** @type {string} */ value) => act(setLength, Number(value));
  const chooseBoards = (/** @type {string} */ value) => act(setBoards, Number(value));
  const chooseTheme = (/** @type {string} */ value) => act(setTheme, value);
  const isOwn = Boolean(game.list);
  const undone = state.steps.length > 0 && nextUndo(state);

  return panel(
    state,
    "options",
    ["Options", el("span", { id: "chosen", class: "chosen" }, summaryOf(state))],
    el(
      "div",
      { class: "fields" },
      option("Language", wordsSelect(state)),
      option(
        "Length",
        select("length", asChoices(isOwn ? [length] : lengths), length, chooseLength, { disabled: isOwn }),
      ),
      option("Mode", select("mode", modes, modeOf(game), setter("mode"), { disabled: game.boards > 1 })),
      option("Boards", select("board-count", asChoices(boards), game.boards, chooseBoards)),
      option("Words to suggest", select("vocabulary", VOCABULARIES, game.vocabulary, setter("vocabulary"))),
      option("Strategy", select("strategy", asChoices(catalogue?.strategies ?? []), game.strategy, setter("strategy"))),
      option("Theme", select("theme", THEMES, state.theme, chooseTheme)),
      checkbox("High contrast", state.contrast, (isOn) => act(setContrast, isOn), { id: "contrast" }),
    ),
    el(
      "div",
      { class: "buttons" },
      button(undone ? `Undo ${undone}` : "Undo", () => act(undo), { id: "undo-option", disabled: !undone }),
      el("span", { class: "quiet" }, state.notice),
    ),
    pastAnswers(state),
    ownListView(state),
  );
}

/**
 * @param {(string | number)[]} values
 * @returns {Choices}
 */
const asChoices = (values) => values.map((value) => [value, `${value}`]);

/** @param {State} state */
function summaryOf(state) {
  const { game } = state;
  const language = languageOf(state, game.lang);
  const parts = [
    game.list ? (ownList(state)?.name ?? "Your list") : (language?.name ?? game.lang),
    `${lengthOf(state)} tiles`,
    game.boards > 1 ? `${game.boards} boards` : game.mode,
    game.strategy !== "best" && game.strategy,
    game.vocabulary && `${game.vocabulary} words`,
    game.date && canBeDated(game) && game.date,
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * The languages, and each own list as it was last read.
 * @param {State} state
 */
function wordsSelect(state) {
  const { game, lists } = state;
  const inUse = ownList(state);
  const byFile = new Map(lists.map((list) => [list.fileId, list]));
  if (inUse) byFile.set(inUse.fileId, inUse);
  const languages = replyTo(state, "catalogue")?.languages.filter((each) => each.lengths.length > 0) ?? [];
  languages.sort((one, other) => one.name.localeCompare(other.name, "en"));

  /** @type {Choices} */
  const choices = [];
  if (game.list && !inUse) choices.push([OWN + game.list, "Your list"]);
  for (const { name, found } of byFile.values()) {
    choices.push([OWN + found.own_list, `${name} (${counted(found.words, "word")})`]);
  }
  for (const { code, name } of languages) choices.push([code, name]);

  /** @param {string} value */
  const choose = (value) => {
    const list = lists.find((each) => OWN + each.found.own_list === value);
    if (list) act(chooseList, list, false);
    else act(setLanguage, value);
  };
  return select("lang", choices, game.list ? OWN + game.list : game.lang, choose);
}

/** @param {State} state */
function pastAnswers(state) {
  const { game } = state;

  /** @param {string} day */
  const chooseDay = (day) => act(setOption, "date", !day || day === today() ? "today" : day);
  const shownDay = game.date === "today" ? today() : game.date;
  const day = el("input", { ...drafted(state, "date", shownDay), type: "date", onchange: withValue(chooseDay) });
  const daily = checkbox("I play the Times's daily Wordle", Boolean(game.date), (isOn) => {
    act(setOption, "date", isOn ? "today" : "");
  });
  const past = el("textarea", {
    ...drafted(state, "past", state.past[listKey(game)] ?? ""),
    rows: 2,
    onblur: withValue((text) => act(setPast, text)),
  });
  return el(
    "fieldset",
    {},
    el("legend", {}, "Past answers seldom return, so they count as unlikely"),
    canBeDated(game) && daily,
    el(
      "div",
      { class: "fields" },
      canBeDated(game) && game.date && field("The puzzle's day", day, { failure: failureOfOption(state, "date") }),
      field("Past answers of your own, with spaces between", past, {
        failure: failureOfOption(state, "past"),
        isWide: true,
      }),
    ),
  );
}
