// A user's file, as a request carries it.

import { Failure } from "../failure.js";
import { _ } from "../sentences.js";

const MOST_BYTES = 3 << 20;

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function inBase64(file) {
  return new Promise((resolve, reject) => {
    const refuse = (/** @type {string} */ message) => reject(new Failure(message, "bad_file"));
    if (file.size > MOST_BYTES) return refuse(_("That file is larger than 3 MB; the command line takes larger ones."));
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split("base64,")[1] ?? "");
    reader.onerror = () => refuse(_("That could not be read as a file."));
    reader.readAsDataURL(file);
  });
}
