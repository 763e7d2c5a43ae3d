// What the page wants to know, as a function of the state.
//
// A reply is kept with the question that it answers, and is shown only while that is still the question. So no reply,
// however late, can describe another game than the one on the board.

import { canBeDated, limitOf, modeOf, wordsOf } from "./game.js";
import { confirmed, countedRows, isFinished, isWon, shownColours, solvedAt, written } from "./rows.js";
import { isAhead, refusedIn, textInField, wordsListed } from "./state.js";

/** @import { Game } from "./game.js" */
/** @import { Problem, QuestionName, Replies } from "./replies.js" */
/** @import { Row } from "./rows.js" */
/** @import { State } from "./state.js" */

/**
 * Long work starts only while Explore is on show, and then goes on in any view.
 * @typedef {{ route: string, body: object | null, isLong?: boolean }} Question
 */

/** @type {Record<QuestionName, (state: State) => Question | null>} */
export const QUESTIONS = {
  catalogue: () => ({ route: "languages", body: null }),
  // The keyboard and the direction of writing, which must not depend on whether the rows make sense.
  layout: ({ game }) => ({ route: "drawing", body: { ...words(game), top: 0 } }),
  drawing: (state) => ({ route: "drawing", body: { ...position(state), top: wordsListed(state) } }),
  advice: (state) => ({ route: "suggest", body: advised(state) }),

  typed(state) {
    const word = textInField(state).trim();
    return word ? { route: "typed", body: { ...words(state.game), word } } : null;
  },
  entered: ({ game, entering }) => (entering.length ? spelling(game, game.rows, entering[0].word) : null),
  edited: ({ game, editing }) => (editing?.isSent ? spelling(game, [], editing.text.trim()) : null),
  worth(state) {
    const word = replyTo(state, "typed")?.word;
    if (!word || state.hide || state.editing || isAhead(state) || isWon(state.game)) return null;
    return { route: "suggest", body: { ...advised(state), rate: [word] } };
  },

  hints: (state) => (state.hide && state.hints > 0 ? { route: "hints", body: advised(state) } : null),
  why: (state) => (state.why ? { route: "why", body: { ...position(state), word: state.why } } : null),
  groups: (state) =>
    state.explained ? { route: "buckets", body: { ...position(state), word: state.explained } } : null,
  letters(state) {
    const isShown = state.open.letters && !state.hide && state.game.boards === 1;
    return isShown ? { route: "letters", body: position(state) } : null;
  },

  review,
  reviewedRows: (state) => drawingOf(state, replyTo(state, "review")?.rows),
  botsRows: (state) => drawingOf(state, replyTo(state, "review")?.bot),

  tree({ game, explore }) {
    const body = { ...measured(game), strategy: game.strategy, opener: explore.opener || null };
    return explore.grown ? { route: "tree", body, isLong: true } : null;
  },
  walkedRows: (state) => drawingOf(state, walk(state)?.rows),
  comparison({ game, explore }) {
    const body = { ...measured(game), boards: game.boards, strategy: explore.rivals, sample: explore.sample || null };
    return explore.rivals.length ? { route: "evaluate", body, isLong: true } : null;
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
 * @returns {Problem | null}
 */
export const problemWith = (state, name) => outcomeOf(state, name)?.problem ?? null;

/**
 * @param {State} state
 * @param {QuestionName} name
 */
export const isAwaited = (state, name) => QUESTIONS[name](state) !== null && outcomeOf(state, name) === null;

/**
 * The latest reply, even to an earlier question. It may stay on show, marked as busy, so that nothing flickers.
 * @template {QuestionName} Name
 * @param {State} state
 * @param {Name} name
 * @returns {Replies[Name] | null}
 */
export const latestReply = (state, name) => state.replies[name]?.value ?? null;

/**
 * The rows that lead to the node of the tree that is on show, and that node.
 * @param {State} state
 */
export function walk(state) {
  const root = replyTo(state, "tree");
  if (!root) return null;
  let node = root;
  const rows = [];
  for (const colours of state.explore.path) {
    if (!Object.hasOwn(node.branches, colours)) break;
    rows.push({ guess: node.guess, colours });
    node = node.branches[colours];
  }
  return { root, node, rows };
}

/**
 * One board of the game, as the review's form shows it.
 * @param {State} state
 */
export function guessesOfGame({ game, review }) {
  const rows = countedRows(game);
  const played = rows.slice(0, solvedAt(rows, review.board) + 1);
  return played.map((row) => `${row.word}:${shownColours(row.marks[review.board])}`).join(" ");
}

/**
 * A game is graded as soon as it is finished, for the history. An unfinished one would give words away.
 * @param {State} state
 */
function review(state) {
  const { game, hide } = state;
  const isOnShow = state.view === "review";
  const isWanted = isFinished(game) ? isOnShow || game.boards === 1 : isOnShow && !hide;
  const guesses = (isOnShow && state.review.guesses) || (isWanted && guessesOfGame(state));
  if (!guesses) return null;
  const { answer, share } = state.review;
  const isOfGame = guesses === guessesOfGame(state);
  const body = {
    ...rules(game),
    ...(isOfGame && { ...known(game), turns: limitOf(game) }),
    ...preferences(state),
    rows: guesses.split(/[\s,،]+/).filter(Boolean),
    answer: answer || null,
    share: share || null,
  };
  return { route: "review", body };
}

/** @param {Game} game */
const words = (game) => (game.list ? { own_list: game.list } : { lang: game.lang, length: game.length });

/** @param {Game} game */
const rules = (game) => ({
  ...words(game),
  hard: modeOf(game) === "hard",
  strict: modeOf(game) === "strict",
  turns: game.turns,
});

/** @param {Game} game */
const measured = (game) => ({ ...rules(game), vocabulary: game.vocabulary || null });

/** @param {Game} game */
const known = (game) => (game.boards === 1 ? { pattern: game.pattern, with: game.with, without: game.without } : {});

/** @param {State} state */
function preferences(state) {
  const { game } = state;
  const date = game.date === "today" ? today() : game.date;
  return {
    refused: refusedIn(state),
    vocabulary: game.vocabulary || null,
    date: (canBeDated(game) && date) || null,
    past: (state.past[wordsOf(game)] ?? "").split(/[\s,;،]+/).filter(Boolean),
  };
}

/** By the player's clock, as the game goes. Swedish dates are written as 2026-02-01. */
export const today = () => new Date().toLocaleDateString("sv");

/** @param {State} state */
function position(state) {
  const { game } = state;
  const rows = written(countedRows(game));
  return { ...rules(game), ...known(game), ...preferences(state), boards: game.boards, rows };
}

/** @param {State} state */
const advised = (state) => ({ ...position(state), strategy: state.game.strategy });

/**
 * The mode is left out. If the real game took a word, it belongs on the board, and the advice says what is amiss.
 * @param {Game} game
 * @param {Row[]} earlier
 * @param {string} word
 */
function spelling(game, earlier, word) {
  const rows = written(countedRows({ ...game, rows: earlier.map(confirmed) }));
  return { route: "typed", body: { ...words(game), boards: game.boards, rows, word } };
}

/**
 * @param {State} state
 * @param {{ guess: string, colours: string }[] | undefined} rows
 */
function drawingOf({ game, view }, rows) {
  if (!rows?.length || view === "solve") return null;
  return { route: "drawing", body: { ...words(game), top: 0, rows: rows.map((row) => `${row.guess}:${row.colours}`) } };
}
