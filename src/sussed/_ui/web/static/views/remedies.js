// When there can be no advice: why not, in a player's words, and one way on.

import { useNormalMode } from "../actions/options.js";
import { retry } from "../actions/replies.js";
import { removeRow, restore } from "../actions/words.js";
import { reloadNewVersion } from "../local/offline.js";
import { _, paragraph } from "../sentences.js";
import { canBeRetried, optionAtFault, rowAtFault } from "../state/questions.js";
import { refusedIn, rowsOnBoard } from "../state/state.js";
import { act } from "../store.js";
import { showPanel } from "./controls.js";
import { messageOf } from "./wording.js";

/** @import { Failure } from "../state/replies.js" */
/** @import { State } from "../state/state.js" */

/**
 * @param {State} state
 * @param {Failure} failure
 * @returns {{ text: string, label?: string, mend?: () => void }} The last two make a button.
 */
export function remedyFor(state, failure) {
  const { code, facts } = failure;
  const word = String(facts.word ?? "");
  const option = optionAtFault(failure) ?? "";
  const row = rowAtFault(failure);
  const text = messageOf(failure);
  const openOptions = { label: _("Open the options"), mend: () => showPanel("options") };
  const restoreAll = { label: _("Restore the words"), mend: () => act(restore, refusedIn(state)) };

  if (canBeRetried(failure)) return { text, label: _("Try again"), mend: () => act(retry) };
  if (code === "outdated") return { text, label: _("Reload"), mend: reloadNewVersion };
  if (code === "unsupported") return { text };
  if (code === "illegal_guess" && facts.mode !== "normal") {
    return {
      text: paragraph(text, _("Check the colours, or change the mode.")),
      label: _("Use normal mode"),
      mend: () => act(useNormalMode),
    };
  }
  if (option === "own_list") {
    return { text: _("This game's word list is not in this browser. Add the file again to play on."), ...openOptions };
  }
  if (option === "first_letter") return { text: paragraph(text, _("Choose the first letter.")) };
  if (option === "past") return { text: paragraph(_("There is a slip in your past answers."), text), ...openOptions };
  if (code === "no_word_fits") return { text: _("You have marked every answer as refused."), ...restoreAll };
  if (option === "refused" || refusedIn(state).includes(word)) return { text, ...restoreAll };
  if (["pattern", "with", "without"].includes(option)) {
    return { text, label: _("Change the known letters"), mend: () => showPanel("letters") };
  }
  if (row !== null && row < rowsOnBoard(state).length) {
    return { text, label: _("Remove row {row}", { row: row + 1 }), mend: () => act(removeRow, row) };
  }
  return { text, ...openOptions };
}
