// The journal as a file, in the form of `sussed history --export`.

import { importGames, refuseImport } from "../actions/journal.js";
import { Failure } from "../failure.js";
import { ask } from "../requests.js";
import { today } from "../state/game.js";
import { act, current } from "../store.js";
import { inBase64 } from "./files.js";

export function exportJournal() {
  const games = current().journal.map(({ played }) => played);
  const text = `${JSON.stringify({ format: "sussed-history", version: 1, games }, null, 1)}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `sussed-${today()}.json` }).click();
}

/**
 * The solver reads the file, so a damaged one adds nothing.
 * @param {File} file
 */
export async function importJournal(file) {
  try {
    const { played } = await ask("history", { content: await inBase64(file) });
    act(importGames, played);
  } catch (complaint) {
    if (!(complaint instanceof Failure)) throw complaint;
    act(refuseImport, complaint);
  }
  scrollTo(0, 0); // to the message
}
