// Why a question got no reply.

import { _ } from "./sentences.js";

/**
 * `code`, `facts` and `cause` are the solver's, except for three codes that say the solver is not to be had:
 * "unreachable" if another try may help, "outdated" if only a reload will, and "unsupported" if nothing will.
 */
export class Failure extends Error {
  /**
   * @param {string} message
   * @param {string} code
   * @param {Record<string, string | number>} facts
   * @param {string} [cause]
   */
  constructor(message, code, facts = {}, cause = undefined) {
    super(message);
    this.code = code;
    this.facts = facts;
    this.cause = cause;
  }
}

/** @param {any} refusal As the solver sends it. A solver that has gone wrong may send anything. */
export function failureFrom(refusal) {
  const { detail = _("The solver failed."), code, facts, cause } = refusal ?? {};
  return new Failure(detail, code ?? "unreachable", facts, cause);
}
