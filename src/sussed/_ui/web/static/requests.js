// The one way to the solver: a question goes to it, and a reply or a Failure comes back.

import { SITE } from "./local/build.js";
import { askInBrowser } from "./local/solver.js";
import { askServer } from "./server.js";

/** @import { Progress } from "./state/replies.js" */

/**
 * Aborting the signal stops the work. `onProgress` is given for long work, and only for that.
 * @typedef {{ signal?: AbortSignal, onProgress?: (progress: Progress) => void }} AskOptions
 */

/** @typedef {(route: string, body: any, options?: AskOptions) => Promise<any>} Ask */

/** @type {Ask} */
export const ask = SITE ? askInBrowser : askServer;
