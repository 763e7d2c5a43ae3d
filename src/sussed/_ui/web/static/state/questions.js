// What the page wants to know, as a function of the state.
//
// A reply is kept with the question that it answers. So no reply, however late, is taken for the answer to another.

import {
  adviceFields,
  exploreFields,
  firstLetterFields,
  listFields,
  nameFields,
  positionFields,
  ruleFields,
} from "./fields.js";
import { lacksFirstLetter } from "./game.js";
import { gameOf, rowsOf } from "./journal.js";
import { playedGameFields, reviewFields } from "./review.js";
import { confirmed, countedRows, isUntouched, isWon, written } from "./rows.js";
import { doubtAt, hasUncountedRow, lengthOf, textInField, waitingAt, waitingRow, wordsListed } from "./state.js";
import { walk } from "./tree.js";

/** @import { Game } from "./game.js" */
/** @import { Failure, QuestionName, Replies } from "./replies.js" */
/** @import { Row } from "./rows.js" */
/** @import { State } from "./state.js" */

/**
 * Long work starts only while Explore is on show, and then goes on in any view.
 * @typedef {{ route: string, body: object | null, isLong?: boolean }} Question
 */

/** @type {Question} */
export const CATALOGUE = { route: "languages", body: null };

/** @type {Record<QuestionName, (state: State) => Question | null>} */
export const QUESTIONS = {
  catalogue: () => CATALOGUE,
  // The keyboard and the direction of writing, which must not depend on whether the rows make sense.
  layout: ({ game }) => ({ route: "drawing", body: { ...nameFields(game), ...listFields(game), top: 0 } }),
  drawing: (state) => ({ route: "drawing", body: { ...positionFields(state), top: wordsListed(state) } }),
  advice: (state) => (lacksFirstLetter(state.game) ? null : { route: "suggest", body: adviceFields(state) }),

  wordInField(state) {
    const word = textInField(state).trim();
    const body = { ...listFields(state.game), ...firstLetterFields(state.game), word };
    return word ? { route: "typed", body } : null;
  },
  // Whether the last row, which has no colours yet, has a word that the real game would take.
  waitingCheck({ game }) {
    const last = game.rows.length - 1;
    return isUntouched(game.rows, last) ? checkWord(game, game.rows.slice(0, last), game.rows[last].word) : null;
  },
  newRowCheck(state) {
    const { game } = state;
    const isTooEarly = QUESTIONS.waitingCheck(state) && !replyTo(state, "waitingCheck");
    if (game.entering.length === 0 || isTooEarly) return null;
    return checkWord({ ...game, length: lengthOf(state) }, rowsBeforeNew(state), game.entering[0].word);
  },
  editCheck({ game, editing }) {
    if (!editing?.isSent) return null;
    // Only an adversary's colours follow from the new word.
    return checkWord(game, game.named.adversary ? game.rows.slice(0, editing.row) : [], editing.text.trim());
  },
  rating(state) {
    const word = wordToRate(state);
    return word ? { route: "suggest", body: { ...adviceFields(state), rate: [word] } } : null;
  },

  hints(state) {
    const isWanted = state.hide && state.hintsAsked > 0 && !lacksFirstLetter(state.game);
    return isWanted ? { route: "hints", body: adviceFields(state) } : null;
  },
  why: (state) =>
    state.whyNotWord ? { route: "why", body: { ...positionFields(state), word: state.whyNotWord } } : null,
  groups: (state) =>
    state.groupsWord ? { route: "buckets", body: { ...positionFields(state), word: state.groupsWord } } : null,
  letters(state) {
    const isShown = state.open.letters && !state.hide && state.game.boards === 1;
    return isShown ? { route: "letters", body: positionFields(state) } : null;
  },

  review(state) {
    const body = reviewFields(state);
    return body && { route: "review", body };
  },
  grading(state) {
    const entry = state.journal.find((each) => each.awaitsGrades);
    if (!entry) return null;
    const { played } = entry;
    const body = { ...playedGameFields({ ...state, game: gameOf(state, entry) }), rows: rowsOf(played) };
    return { route: "review", body: { ...body, answer: played.answer } };
  },
  figures({ view, journal }) {
    const isShown = view === "journal" && journal.length > 0;
    return isShown ? { route: "history", body: { games: journal.map(({ played }) => played) } } : null;
  },
  reviewedRows: (state) => drawingOf(state, replyTo(state, "review")?.rows),
  botsRows: (state) => drawingOf(state, replyTo(state, "review")?.bot),

  tree({ game, explore }) {
    const body = { ...exploreFields({ ...game, boards: 1 }), strategy: game.strategy, opener: explore.opener || null };
    return explore.grown && !lacksFirstLetter(game) ? { route: "tree", body, isLong: true } : null;
  },
  walkedRows(state) {
    const root = replyTo(state, "tree");
    return root && drawingOf(state, walk(root, state.explore.path).rows);
  },
  comparison({ game, explore }) {
    const { rivals, sample } = explore;
    const body = { ...exploreFields(game), boards: game.boards, strategy: rivals, sample: sample || null };
    return rivals.length && !lacksFirstLetter(game) ? { route: "evaluate", body, isLong: true } : null;
  },
};

/** @param {Question} question */
export const keyOf = (question) => JSON.stringify([question.route, question.body]);

/**
 * @param {State} state
 * @param {QuestionName} name
 */
function outcomeOf(state, name) {
  const question = QUESTIONS[name](state);
  const latest = state.replies[name];
  return question && latest?.key === keyOf(question) ? latest : null;
}

/**
 * @template {QuestionName} Name
 * @param {State} state
 * @param {Name} name
 * @returns {Replies[Name] | null}
 */
export const replyTo = (state, name) => outcomeOf(state, name)?.value ?? null;

/**
 * @param {State} state
 * @param {QuestionName} name
 * @returns {Failure | null}
 */
export const failureOf = (state, name) => outcomeOf(state, name)?.failure ?? null;

/** @param {Failure} failure */
export const canBeRetried = ({ code }) => code === "unreachable" || code === "busy";

/**
 * Whether the solver is not to be had, so that the failure says nothing about the question.
 * @param {Failure} failure
 */
export const lacksSolver = ({ code }) => ["unreachable", "outdated", "unsupported"].includes(code);

/**
 * @param {State} state
 * @param {QuestionName} name
 */
export const isAwaited = (state, name) => QUESTIONS[name](state) !== null && outcomeOf(state, name) === null;

/**
 * Whether the board has coloured rows that the latest advice will not reckon with soon, so that it is of no use.
 * @param {State} state
 */
export function isAheadOfAdvice(state) {
  const { rows, entering } = state.game;
  const isHeldUp = doubtAt(state) !== -1 || (waitingAt(state) ?? Infinity) < rows.length - 1;
  const colouredRows = entering.length - (waitingRow(state) ? 1 : 0);
  const isLoading = state.loading !== null && (colouredRows > 0 || isAwaited(state, "advice"));
  return isHeldUp || isLoading || failureOf(state, "newRowCheck") !== null;
}

/**
 * Whether the last row has no colours, and a word that the real game will hardly have taken.
 * @param {State} state
 */
export function waitsWithBadWord(state) {
  const typed = replyTo(state, "waitingCheck");
  return typed !== null && (typed.problem !== null || !typed.known);
}

/**
 * The rows that a new word follows. To play on is to accept the last row's colours, unless that has a bad word.
 * @param {State} state
 */
export function rowsBeforeNew(state) {
  const { rows } = state.game;
  return waitsWithBadWord(state) ? rows.slice(0, -1) : confirmed(rows, rows.length - 1);
}

/**
 * The latest reply, even to an earlier question. It may stay on show, marked as busy, so that nothing flickers.
 * @template {QuestionName} Name
 * @param {State} state
 * @param {Name} name
 * @returns {Replies[Name] | null}
 */
export const latestReply = (state, name) => state.replies[name]?.value ?? null;

/**
 * What the catalogue says of a bundled language.
 * @param {State} state
 * @param {unknown} code
 */
export const languageOf = (state, code) => replyTo(state, "catalogue")?.languages.find((each) => each.code === code);

/** @param {State} state */
export const namedGames = (state) => replyTo(state, "catalogue")?.games ?? [];

/**
 * Why there is no advice, if this option is the cause.
 * @param {State} state
 * @param {string} option
 */
export function failureOfOption(state, option) {
  const failure = failureOf(state, "advice");
  return failure && optionAtFault(failure) === option ? failure : null;
}

/**
 * The solver names an item of a list as past.2, and that is a fault in the option past.
 * @param {Failure} failure
 */
export const optionAtFault = ({ facts }) => (typeof facts.option === "string" ? facts.option.split(".")[0] : null);

/**
 * The index of the row that a failure is about, or null.
 * @param {Failure | null} failure
 */
export const rowAtFault = (failure) => (typeof failure?.facts.row === "number" ? failure.facts.row - 1 : null);

/** @param {State} state */
function wordToRate(state) {
  if (state.editing || hasUncountedRow(state) || isWon(state.game) || lacksFirstLetter(state.game)) return null;
  return replyTo(state, "wordInField")?.word;
}

/**
 * Asks whether a word can be a row, and which of its tiles the earlier rows settle. It may break the mode: if the real
 * game took the word, it belongs on the board, and the advice says what is amiss.
 * @param {Game} game
 * @param {Row[]} earlier
 * @param {string} word
 */
function checkWord(game, earlier, word) {
  const rows = written(countedRows({ ...game, rows: earlier }));
  const rules = { ...nameFields(game), ...ruleFields(game), ...firstLetterFields(game), boards: game.boards };
  return { route: "typed", body: { ...rules, rows, word, lenient: true } };
}

/**
 * @param {State} state
 * @param {{ guess: string, colours: string }[] | undefined} rows
 */
function drawingOf({ game, view }, rows) {
  if (!rows?.length || view === "solve") return null;
  return {
    route: "drawing",
    body: { ...listFields(game), top: 0, rows: rowsOf({ rows }) },
  };
}
