// Asks each question that the state has no reply to, and stops those that it no longer has.

import { takeFailure, takeProgress, takeReply } from "../actions/replies.js";
import { Failure } from "../failure.js";
import { ask } from "../requests.js";
import { CATALOGUE, keyOf, QUESTIONS } from "../state/questions.js";
import { act } from "../store.js";
import { askWithList } from "./lists.js";

/** @import { Question } from "../state/questions.js" */
/** @import { Progress, QuestionName } from "../state/replies.js" */
/** @import { State } from "../state/state.js" */

const LONGEST_FRAME_MS = 50;
const RETRY_MS = 2000;
const MOST_WORK_KEPT = 4;

/** @type {Map<QuestionName, { key: string, controller: AbortController }>} */
const underWay = new Map();

/** @type {Map<string, unknown>} The latest replies of long work, so that Undo and Back need not wait for them again. */
const finishedWork = new Map();

/** Before the page is drawn, so it cannot offer another try, and goes on trying by itself. */
export async function askForCatalogue() {
  for (;;) {
    const catalogue = await ask(CATALOGUE.route, CATALOGUE.body).catch(() => null);
    if (catalogue) return act(takeReply, "catalogue", keyOf(CATALOGUE), catalogue);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** @param {State} state */
export function askQuestions(state) {
  for (const name of /** @type {QuestionName[]} */ (Object.keys(QUESTIONS))) {
    const question = QUESTIONS[name](state);
    const key = question && keyOf(question);
    if (underWay.get(name)?.key === key) continue;
    underWay.get(name)?.controller.abort();
    underWay.delete(name);
    const mayStart = !question?.isLong || state.view === "explore";
    const latest = state.replies[name];
    if (question?.isLong && latest?.value && !finishedWork.has(latest.key)) keepWork(latest.key, latest.value);
    if (question && mayStart && latest?.key !== key) start(name, question);
  }
}

/**
 * @param {QuestionName} name
 * @param {Question} question
 */
async function start(name, question) {
  const key = keyOf(question);
  if (finishedWork.has(key)) return act(takeReply, name, key, finishedWork.get(key));
  const controller = new AbortController();
  const { signal } = controller;
  underWay.set(name, { key, controller });

  /** @param {Progress} progress */
  const report = (progress) => signal.aborted || act(takeProgress, name, progress);
  const onProgress = question.isLong ? report : undefined;
  if (question.isLong) act(takeProgress, name, undefined);

  await afterNextFrame();
  if (signal.aborted) return;
  let outcome;
  try {
    outcome = await askWithList(question.route, question.body, { signal, onProgress });
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    outcome = failure;
  }
  if (signal.aborted) return;
  underWay.delete(name);
  if (outcome instanceof Failure) act(takeFailure, name, key, outcome);
  else act(takeReply, name, key, outcome);
}

/**
 * @param {string} key
 * @param {unknown} reply
 */
function keepWork(key, reply) {
  finishedWork.set(key, reply);
  if (finishedWork.size > MOST_WORK_KEPT) finishedWork.delete([...finishedWork.keys()][0]);
}

/** The solver may share its processor with the page, so a tap is drawn before the solver sets to work. */
function afterNextFrame() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_FRAME_MS); // a tab in the background draws no frames
  });
}
