// The Options panel.

import { chooseList } from "../actions/lists.js";
import { noteLocaleMissing } from "../actions/locale.js";
import {
  leavePast,
  setBoards,
  setContrast,
  setLanguage,
  setLength,
  setNamedGame,
  setOption,
  setPast,
  setTheme,
} from "../actions/options.js";
import { nextUndo, undo } from "../actions/steps.js";
import { LOCALES, switchLocale } from "../effects/locale.js";
import { _, inOneLine, LOCALE, nameOfLanguage, ngettext, number } from "../sentences.js";
import { canBeDated, hasNamedLists, listKey, MOST_BOARDS, modeOf, today } from "../state/game.js";
import { failureOfOption, languageOf, namedGames, replyTo } from "../state/questions.js";
import { lengthOf, ownList } from "../state/state.js";
import { act } from "../store.js";
import { AS_TYPED, asChoices, button, checkbox, drafted, field, panel, select, withValue } from "./controls.js";
import { el, indices } from "./dom.js";
import { ownListView } from "./own-list.js";
import { capitalised } from "./wording.js";

/** @import { State } from "../state/state.js" */
/** @import { Choices } from "./controls.js" */

const OWN = "list "; // before the id of an own list, among the languages

/** @type {Record<string, string>} */
const MODE_NAMES = { normal: _("Normal"), hard: _("Hard"), strict: _("Strict") };
/** @type {Record<string, string>} */
const VOCABULARIES = { "": _("The list's default"), familiar: _("Familiar words"), all: _("All words") };
const THEMES = { auto: _("As the system"), light: _("Light"), dark: _("Dark") };

/** @param {State} state */
export function optionsView(state) {
  const { game } = state;
  const lengths = languageOf(state, game.lang)?.lengths ?? [];
  const boards = indices(MOST_BOARDS).map((at) => at + 1);

  /** @type {(label: string, control: import("./dom.js").Described) => import("./dom.js").Child} */
  const option = (label, control) => field(label, control, { failure: failureOfOption(state, control.props.id) });
  /** @param {"mode" | "vocabulary"} name */
  const setter = (name) => (/** @type {string} */ value) => act(setOption, name, value);

  const length = lengthOf(state);
  const chooseLength = (/** @type {string} */ value) => act(setLength, Number(value));
  const chooseBoards = (/** @type {string} */ value) => act(setBoards, Number(value));
  const chooseTheme = (/** @type {string} */ value) => act(setTheme, value);
  const isOwn = Boolean(game.list);
  const takesOneBoard = game.boards === 1 && (game.named.adversary || game.named.first_letter);
  const undone = state.steps.length > 0 && nextUndo(state);

  return panel(
    state,
    "options",
    [_("Options"), " ", el("span", { id: "chosen", class: "chosen" }, summaryOf(state))],
    el(
      "div",
      { id: "game-choice", class: "fields" },
      option(_("Game"), gameSelect(state)),
      el("p", { class: "quiet" }, _("A game sets the options below. sussed has no tie to any of these games.")),
    ),
    el(
      "div",
      { class: "fields" },
      // Translators: that of the game's words, and not of the page.
      option(_("Language"), wordsSelect(state)),
      option(
        _("Length"),
        select("length", asChoices(isOwn ? [length] : lengths), length, chooseLength, { disabled: isOwn }),
      ),
      option(
        _("Mode"),
        select("mode", Object.entries(MODE_NAMES), modeOf(game), setter("mode"), { disabled: game.boards > 1 }),
      ),
      option(
        _("Boards"),
        select("board-count", asChoices(boards), game.boards, chooseBoards, { disabled: takesOneBoard }),
      ),
      option(
        _("Words to suggest"),
        select("vocabulary", Object.entries(VOCABULARIES), game.vocabulary, setter("vocabulary")),
      ),
      option(_("Page language"), localeSelect()),
      option(_("Theme"), select("theme", Object.entries(THEMES), state.theme, chooseTheme)),
      checkbox(_("High contrast"), state.contrast, (isOn) => act(setContrast, isOn), { id: "contrast" }),
    ),
    el(
      "div",
      { class: "buttons" },
      button(undone || _("Undo"), () => act(undo), { id: "undo-option", disabled: !undone }),
      el("span", { class: "quiet" }, state.notice),
    ),
    pastAnswers(state),
    ownListView(state),
  );
}

/**
 * It stands in Explore, out of a player's way, and holds for the advice in Solve too.
 * @param {State} state
 */
export function strategyChoice(state) {
  const strategies = asChoices(replyTo(state, "catalogue")?.strategies ?? []);
  const choice = select("strategy", strategies, state.game.strategy, (name) => act(setOption, "strategy", name));
  return el("div", { class: "line" }, el("label", { for: "strategy" }, _("Strategy")), choice);
}

/** @param {State} state */
export const gameChoices = (state) => byLabel(namedGames(state).map(({ name, title }) => [name, title]));

/** @param {State} state */
export function languageChoices(state) {
  const languages = replyTo(state, "catalogue")?.languages.filter((each) => each.lengths.length > 0) ?? [];
  return byLabel(languages.map((each) => [each.code, nameOfLanguage(each)]));
}

/** @param {Choices} choices */
export const byLabel = (choices) => choices.sort(([, one], [, other]) => one.localeCompare(other, LOCALE));

/** @param {string} code */
const ownNameOf = (code) => capitalised(new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code);

const LOCALE_CHOICES = byLabel(LOCALES.map((code) => [code, ownNameOf(code)]));

function localeSelect() {
  const choose = async (/** @type {string} */ code) => (await switchLocale(code)) || act(noteLocaleMissing);
  return select("locale", LOCALE_CHOICES, LOCALE, choose);
}

/** @param {State} state */
function gameSelect(state) {
  const choose = (/** @type {string} */ name) => act(setNamedGame, name);
  return select("named-game", [["", _("Any other")], ...gameChoices(state)], state.game.named.name, choose);
}

/** @param {State} state */
function summaryOf(state) {
  const { game } = state;
  const language = languageOf(state, game.lang);
  const bundled = language ? nameOfLanguage(language) : game.lang;
  const words = game.list ? (ownList(state)?.name ?? _("Your list")) : bundled;
  const parts = [
    game.named.title,
    !hasNamedLists(game) && words,
    ngettext("{count} tile", "{count} tiles", lengthOf(state)),
    game.boards > 1 ? ngettext("{count} board", "{count} boards", game.boards) : MODE_NAMES[game.mode],
    game.strategy !== "best" && game.strategy,
    game.vocabulary && VOCABULARIES[game.vocabulary],
    game.date && canBeDated(game) && (game.date === "today" ? _("today") : game.date),
  ];
  return inOneLine(...parts);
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

  /** @type {Choices} */
  const choices = [];
  if (game.list && !inUse) choices.push([OWN + game.list, _("Your list")]);
  const names = [...byFile.values()].map(({ name }) => name);
  for (const [at, { name: ofFile, found }] of [...byFile.values()].entries()) {
    const namesakes = names.slice(0, at).filter((each) => each === ofFile).length;
    const name = namesakes ? `${ofFile} ${number(namesakes + 1)}` : ofFile;
    const label = ngettext("{name} ({count} word)", "{name} ({count} words)", found.words, { name });
    choices.push([OWN + found.own_list, label]);
  }
  choices.push(...languageChoices(state));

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
  const daily = checkbox(_("I play the Times's daily Wordle"), Boolean(game.date), (isOn) => {
    act(setOption, "date", isOn ? "today" : "");
  });
  const past = el("textarea", {
    ...AS_TYPED,
    id: "past",
    rows: 2,
    value: state.past[listKey(game)] ?? "",
    oninput: withValue((text) => act(setPast, text)),
    onblur: () => act(leavePast),
  });
  return el(
    "fieldset",
    {},
    el("legend", {}, _("Past answers seldom return, so they count as unlikely")),
    canBeDated(game) && daily,
    !game.list && el("p", { class: "quiet" }, _("An answer in your journal counts as used from the next day.")),
    el(
      "div",
      { class: "fields" },
      canBeDated(game) && game.date && field(_("The puzzle's day"), day, { failure: failureOfOption(state, "date") }),
      field(_("Past answers of your own, with spaces between"), past, {
        failure: failureOfOption(state, "past"),
        isWide: true,
      }),
    ),
  );
}
