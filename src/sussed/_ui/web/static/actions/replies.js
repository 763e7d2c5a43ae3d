// Taking in what the solver says.

import { withUsualRules } from "../state/language.js";
import { canBeRetried, keyOf, lacksSolver, QUESTIONS } from "../state/questions.js";
import { lengthOf, percentDownloaded, textInField } from "../state/state.js";
import { takeGrades } from "./journal.js";
import { takeReview } from "./review.js";
import { takeCheckedEdit, takeCheckedRow } from "./words.js";

/** @import { Drawing, Failure, Progress, QuestionName, Typed } from "../state/replies.js" */
/** @import { Loading, State } from "../state/state.js" */

const MOST_FACES = 500; // words whose tiles are remembered

/**
 * @param {State} state
 * @param {QuestionName} name
 * @param {string} key Of the question.
 * @param {any} value
 * @returns {State}
 */
export function takeReply(state, name, key, value) {
  if (!isStillAsked(state, name, key)) return state;
  // The solver is there, so whatever did not reach it is worth another try.
  const answered = { ...state, replies: withoutFailures(state, ({ code }) => code === "unreachable") };
  if (name === "newRowCheck") {
    // A first word may turn out to have another of the game's lengths. It is then checked again, at that length.
    const measured = value.faces.length ? withFaces(answered, [[state.game.entering[0].word, value.faces]]) : answered;
    return lengthOf(measured) === lengthOf(state) ? takeCheckedRow(withFacesOf(answered, value), value) : measured;
  }
  if (name === "editCheck") return takeCheckedEdit(withFacesOf(answered, value), value);
  if (name === "grading") return takeGrades(answered, value);

  const next = { ...answered, replies: { ...answered.replies, [name]: { key, value } } };
  if (name === "wordInField" && value.faces.length) return withFaces(next, [[textInField(state).trim(), value.faces]]);
  if (name === "catalogue") return withUsualRules(next);
  if (name === "drawing") return withDrawnRows(next, value);
  if (name === "review") return takeReview(next, value);
  return next;
}

/**
 * @param {State} state
 * @param {QuestionName} name
 * @param {string} key
 * @param {Failure} failure
 * @returns {State}
 */
export function takeFailure(state, name, key, failure) {
  if (!isStillAsked(state, name, key)) return state;
  const isRefusal = !lacksSolver(failure) && !canBeRetried(failure) && failure.code !== "no_list";
  if (name === "grading" && (isRefusal || failure.code === "no_list")) return takeGrades(state, null);
  if (isRefusal && (name === "newRowCheck" || name === "editCheck")) {
    const typed = { faces: [], word: null, problem: failure.message, known: false, settled: [], lang: null };
    return name === "newRowCheck" ? takeCheckedRow(state, typed) : takeCheckedEdit(state, typed);
  }
  return { ...state, replies: { ...state.replies, [name]: { key, failure } } };
}

/**
 * @param {State} state
 * @param {QuestionName} name
 * @param {Progress} [progress] None when the work starts.
 * @returns {State}
 */
export const takeProgress = (state, name, progress) => ({
  ...state,
  progress: { ...state.progress, [name]: progress },
});

/**
 * A download reports far more often than is worth drawing, so only each whole percent counts.
 * @param {State} state
 * @param {Loading | null} loading
 * @returns {State}
 */
export function takeLoading(state, loading) {
  const isSame = loading && state.loading && percentDownloaded(loading) === percentDownloaded(state.loading);
  return isSame ? state : { ...state, loading };
}

/**
 * @param {State} state
 * @returns {State}
 */
export const markOfflineReady = (state) => ({ ...state, isOfflineReady: true });

/**
 * @param {State} state
 * @returns {State}
 */
export const retry = (state) => ({ ...state, replies: withoutFailures(state, canBeRetried) });

/**
 * @param {State} state
 * @param {(failure: Failure) => boolean} isForgotten
 */
export function withoutFailures(state, isForgotten) {
  const kept = Object.entries(state.replies).filter(([, reply]) => !(reply?.failure && isForgotten(reply.failure)));
  return Object.fromEntries(kept);
}

/**
 * @param {State} state
 * @param {QuestionName} name
 * @param {string} key
 */
function isStillAsked(state, name, key) {
  const question = QUESTIONS[name](state);
  return question !== null && keyOf(question) === key;
}

/**
 * @param {State} state
 * @param {[string, string[]][]} faces
 * @returns {State}
 */
function withFaces(state, faces) {
  const onBoard = new Set(state.game.rows.map((row) => row.word));
  const kept = [...state.faces].filter(([word]) => state.faces.size < MOST_FACES || onBoard.has(word));
  return { ...state, faces: new Map([...kept, ...faces]) };
}

/**
 * @param {State} state
 * @param {Typed} typed
 */
const withFacesOf = (state, { word, faces }) => (word ? withFaces(state, [[word, faces]]) : state);

/**
 * An address may have colours in another notation, such as 00102. The board takes them as the solver read them.
 * @param {State} state
 * @param {Drawing} drawing
 * @returns {State}
 */
function withDrawnRows(state, drawing) {
  const { game } = state;
  const next = withFaces(
    state,
    drawing.rows.map((row, at) => [game.rows[at].word, row.faces]),
  );
  if (game.rows.every((row) => row.marks.every((marks) => /^[gyb?]+$/.test(marks.colours)))) return next;
  const rows = game.rows.map((row, at) => ({
    ...row,
    marks: row.marks.map((marks, board) => ({ ...marks, colours: drawing.rows[at]?.colours[board] || marks.colours })),
  }));
  return { ...next, game: { ...game, rows } };
}
