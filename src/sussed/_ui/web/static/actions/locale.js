// Changing the language of the page's own sentences.

import { _ } from "../sentences.js";

/** @import { State } from "../state/state.js" */

/**
 * @param {State} state
 * @returns {State}
 */
export const noteLocaleMissing = (state) => ({
  ...state,
  notice: _("That language could not be downloaded. Try again when you are online."),
});
