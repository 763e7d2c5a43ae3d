// The Journal view: what the player's finished games add up to, and the games themselves.

import { forgetGame, reopenGame } from "../actions/journal.js";
import { listMore } from "../actions/looking.js";
import { exportJournal, importJournal } from "../effects/journal.js";
import { SITE } from "../local/build.js";
import { _, dayOf, inOneLine, nameOfLanguage, ngettext, paragraph, rounded } from "../sentences.js";
import { dayOfGame } from "../state/journal.js";
import { failureOf, isAwaited, languageOf, latestReply, namedGames } from "../state/questions.js";
import { act } from "../store.js";
import { guessesTaken, skillTrend } from "./charts.js";
import { button, failureView, fileInput, messagesView } from "./controls.js";
import { el } from "./dom.js";
import { pictureButton } from "./picture-buttons.js";

/** @import { Entry } from "../state/journal.js" */
/** @import { Figures, Kind } from "../state/replies.js" */
/** @import { State } from "../state/state.js" */

const FIRST_SHOWN = 30;
const LEAST_TREND = 2; // a smaller change of skill is called steady

/** @type {Record<string, (count: number) => string>} */
const SLIPS = {
  grey_letter: (count) =>
    ngettext(
      "The commonest slip is to play a letter that was grey: {count} time.",
      "The commonest slip is to play a letter that was grey: {count} times.",
      count,
    ),
  same_place: (count) =>
    ngettext(
      "The commonest slip is to play a yellow in the same place again: {count} time.",
      "The commonest slip is to play a yellow in the same place again: {count} times.",
      count,
    ),
  dropped_letter: (count) =>
    ngettext(
      "The commonest slip is to leave out a letter that was found: {count} time.",
      "The commonest slip is to leave out a letter that was found: {count} times.",
      count,
    ),
  moved_green: (count) =>
    ngettext(
      "The commonest slip is not to keep a green in its place: {count} time.",
      "The commonest slip is not to keep a green in its place: {count} times.",
      count,
    ),
};

/** @param {State} state */
export function journalView(state) {
  const { journal } = state;
  const kinds = journal.length > 0 ? (latestReply(state, "figures")?.kinds ?? []) : [];
  const shown = journal.slice(-(FIRST_SHOWN + state.moreListed)).reverse();
  const unshown = journal.length - shown.length;
  const empty = _("Games that you finish in Solve are kept here. So is any that you review and keep.");
  return el(
    "div",
    { id: "journal", class: "narrow", "aria-busy": `${isAwaited(state, "figures") || isAwaited(state, "grading")}` },
    messagesView(state),
    journal.length === 0 && el("div", { class: "card" }, el("p", {}, empty), pictureButton()),
    failureView(failureOf(state, "figures")),
    el("div", {}, ...kinds.map((kind) => kindView(state, kind))),
    el("ul", {}, ...shown.map((entry) => entryView(state, entry))),
    unshown > 0 &&
      button(ngettext("and {count} more", "and {count} more", unshown), () => act(listMore), { class: "more" }),
    keepingView(state),
  );
}

/**
 * Each game and mode has its own figures, as a mean over several would tell nothing.
 * @param {State} state
 * @param {Kind & Figures} kind
 */
function kindView(state, kind) {
  const games = state.journal.map(({ played }) => played).filter((played) => keyOfKind(played) === keyOfKind(kind));
  const { won, streak, skill, luck, trend, commonest_slip: slip } = kind;
  const means = { mean: rounded(kind.mean ?? 0, 2), bot: rounded(kind.bot_mean ?? 0, 2) };
  const record = paragraph(
    ngettext("{count} game, {won} won, streak {streak}.", "{count} games, {won} won, streak {streak}.", kind.games, {
      won,
      streak,
    }),
    kind.mean !== null && kind.bot_mean === null && _("A win takes {mean} guesses on average.", means),
    kind.bot_mean !== null && _("A win takes {mean} guesses on average, where the bot takes {bot}.", means),
  );
  const grades = paragraph(
    skill !== null && _("Skill is {skill} on average.", { skill }),
    trend !== null && trendText(trend),
    luck !== null && _("Luck is {luck} on average, where 50 is usual.", { luck }),
    slip && SLIPS[slip](kind.slips[slip]),
  );
  return el(
    "section",
    { class: "card kind" },
    el("h2", {}, nameOf(state, kind)),
    el("p", {}, record),
    el("p", {}, grades),
    skillTrend(games),
    guessesTaken(games),
  );
}

/** @param {number} trend */
function trendText(trend) {
  const facts = { change: Math.abs(trend) };
  if (facts.change < LEAST_TREND) return _("Lately it is steady.");
  return trend > 0 ? _("Lately it is up by {change}.", facts) : _("Lately it is down by {change}.", facts);
}

/** @param {Kind} kind */
const keyOfKind = ({ lang, own_list, length, boards, mode, rule }) => `${[lang, own_list, length, boards, mode, rule]}`;

/**
 * Its name or its language, and then whatever is not as usual for that.
 * @param {State} state
 * @param {Kind} kind
 */
function nameOf(state, { game: name, lang, length, boards, mode }) {
  const named = namedGames(state).find((each) => each.name === name && each.lang === lang);
  const language = languageOf(state, lang);
  const usualLengths = named?.lengths ?? [language?.length];
  let game = named?.title ?? (language && nameOfLanguage(language)) ?? lang ?? _("Your list");
  if (`${usualLengths}` !== `${length}`)
    game = ngettext("{game}, {count} tile", "{game}, {count} tiles", length, { game });
  if (mode !== "normal") return mode === "hard" ? _("{game}, hard", { game }) : _("{game}, strict", { game });
  return boards === (named?.boards ?? 1)
    ? game
    : ngettext("{game}, {count} board", "{game}, {count} boards", boards, { game });
}

/**
 * @param {State} state
 * @param {Entry} entry
 */
function entryView(state, entry) {
  const { played } = entry;
  const day = dayOf(dayOfGame(played));
  const lost = played.answer ? _("Lost: {answer}", { answer: played.answer }) : _("Lost");
  const facts = [
    day,
    nameOf(state, played),
    played.won ? ngettext("Won in {count}", "Won in {count}", played.rows.length) : lost,
    played.skill !== null && _("skill {skill}", { skill: played.skill }),
  ];
  const about = el("span", { class: "quiet" }, inOneLine(...facts));
  const words = el("bdi", {}, played.rows.map((row) => row.guess).join(" "));
  const open = () => {
    act(reopenGame, entry);
    scrollTo(0, 0);
  };
  const forget = () => confirm(_("Take this game out of your journal?")) && act(forgetGame, entry.id);
  return el(
    "li",
    {},
    entry.address ? button([about, words], open, { class: "finished" }) : el("p", { class: "finished" }, about, words),
    button("✕", forget, { class: "small", "aria-label": _("Forget the game of {day}", { day }) }),
  );
}

/** @param {State} state */
function keepingView({ journal, isStorageKept }) {
  const safety = isStorageKept
    ? _("Your journal is only in this browser, which has agreed to keep it.")
    : paragraph(
        _("Your journal is only in this browser, which may clear it. Export a copy now and then."),
        SITE && _("It is safer with sussed on your home screen."),
      );
  return el(
    "div",
    {},
    el("p", { class: "quiet" }, safety),
    el(
      "div",
      { class: "buttons" },
      button(_("Export"), exportJournal, { disabled: journal.length === 0 }),
      button(_("Import"), () => document.getElementById("import")?.click()),
      fileInput({ id: "import", hidden: true }, importJournal),
    ),
  );
}
