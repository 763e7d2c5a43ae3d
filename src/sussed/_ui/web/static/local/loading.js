// How much of what the solver is waiting for has come.

/** @import { Loading } from "../state/state.js" */

/**
 * The parts of the current load. It is emptied when all of them have ended.
 * @type {(Loading & { isOver: boolean })[]}
 */
let parts = [];
/** @type {(loading: Loading | null) => void} */
let tell = () => {};

/** @param {typeof tell} listener It is given null when nothing is loading. */
export function watchLoading(listener) {
  tell = listener;
}

/**
 * Count some work as loading, until it ends.
 * @template Result
 * @param {number} total Its size in bytes.
 * @param {(report: (done: number) => void) => Promise<Result>} work
 */
export async function whileLoading(total, work) {
  const part = { done: 0, total, isOver: false };
  parts.push(part);
  announce();
  try {
    return await work((done) => {
      part.done = done;
      announce();
    });
  } finally {
    Object.assign(part, { done: total, isOver: true });
    if (parts.every((each) => each.isOver)) parts = [];
    announce();
  }
}

function announce() {
  const sumOf = (/** @type {keyof Loading} */ field) => parts.reduce((sum, part) => sum + part[field], 0);
  tell(parts.length > 0 ? { done: sumOf("done"), total: sumOf("total") } : null);
}
