// Text that is typed into a field, but not yet sent.

/** @import { State } from "../state/state.js" */

/**
 * @param {State} state
 * @param {string} field
 * @param {string} text
 * @returns {State}
 */
export const setDraft = (state, field, text) => ({ ...state, drafts: { ...state.drafts, [field]: text } });

/**
 * @param {State} state
 * @param {string[]} fields Whose text has been sent.
 * @returns {State}
 */
export function withoutDrafts(state, fields) {
  const unsent = Object.entries(state.drafts).filter(([field]) => !fields.includes(field));
  return { ...state, drafts: Object.fromEntries(unsent) };
}
