// Files that are dropped on the page, pasted into it, or shared to it from another app.

import { SITE } from "../local/build.js";
import { forget, kept } from "../local/cache.js";
import { current } from "../store.js";
import { importJournal } from "./journal.js";
import { addFile } from "./lists.js";
import { readPicture } from "./picture.js";

const SHARED = "shared-picture"; // where the service worker leaves it

export async function takeIncomingFiles() {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (isPicture(file)) readPicture(file);
    else if (current().view === "journal") importJournal(file);
    else addFile(file);
  });
  addEventListener("paste", (event) => {
    const file = [...(event.clipboardData?.files ?? [])].find(isPicture);
    if (!file) return;
    event.preventDefault();
    readPicture(file);
  });

  const shared = SITE && (await kept(SHARED));
  if (!shared) return;
  await readPicture(shared);
  await forget(SHARED);
}

/** @param {File} file */
const isPicture = (file) => file.type.startsWith("image/");
