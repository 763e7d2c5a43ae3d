// Own word lists: reading a file, sending it to the solver, and keeping it.

import { chooseList, setLists, showUpload } from "../actions/lists.js";
import { setLanguage } from "../actions/options.js";
import { Failure } from "../failure.js";
import { ask } from "../requests.js";
import { _ } from "../sentences.js";
import { firstReading } from "../state/game.js";
import { ownList } from "../state/state.js";
import { act, current } from "../store.js";
import { forgetFile, keepFile, keptFile, keptFiles } from "./kept-lists.js";

/** @import { Reading } from "../state/game.js" */
/** @import { Uploaded } from "../state/replies.js" */
/** @import { ListFile } from "../state/state.js" */

const MOST_BYTES = 3 << 20;

/** @type {Map<string, Promise<unknown>>} */
const resending = new Map();

export function keepLists() {
  showKeptLists();
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    addFile(file);
  });
}

/** @param {File} chosen */
export async function addFile(chosen) {
  /** @param {string} message */
  const showFailure = (message) => act(showUpload, null, { message, code: "bad_list", facts: {} });
  if (chosen.size > MOST_BYTES)
    return showFailure(_("That file is larger than 3 MB; the command line takes larger ones."));
  const bytes = await chosen.arrayBuffer().catch(() => null);
  if (!bytes) return showFailure(_("That could not be read as a file."));

  const content = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
  const { game } = current();
  const kept = game.list ? await keptFile(game.list) : undefined;
  const isAwaited = Boolean(game.list) && !kept; // a link named the list, and this may be its file
  const isSameFile = isAwaited || kept?.content === content;
  const file = { name: chosen.name, content, reading: isSameFile ? game.reading : firstReading(game) };
  await upload(isAwaited ? await asInTheLink(file, game.list) : file, isSameFile);
}

/**
 * Read the file again in another way: the one that could not be read, or else the one in use.
 * @param {Partial<Reading>} change
 */
export async function changeReading(change) {
  const { upload: pending, game } = current();
  const kept = await keptFile(game.list);
  const file = pending?.file ?? kept;
  if (!file) return;
  const { name, content, reading } = file;
  await upload({ name, content, reading: { ...reading, ...change } }, kept?.content === content);
}

/** Take the file in use out of the browser, however it was read. */
export async function forgetList() {
  const { lists, game } = current();
  const fileId = ownList(current())?.fileId;
  act(setLanguage, game.lang);
  await Promise.all(lists.filter((list) => list.fileId === fileId).map((list) => forgetFile(list.found.own_list)));
  await showKeptLists();
}

/**
 * Send a list that the solver has forgotten. Several questions may find that out at once, and share one request.
 * @param {string} id
 * @returns {Promise<boolean>} Whether the browser has it.
 */
export async function sendKeptList(id) {
  const kept = await keptFile(id);
  if (!kept) return false;
  const sending = resending.get(id) ?? send(kept).finally(() => resending.delete(id));
  resending.set(id, sending);
  await sending;
  return true;
}

async function showKeptLists() {
  const lists = await keptFiles();
  act(
    setLists,
    lists.map(({ name, fileId, reading, found }) => ({ name, fileId, reading, found })),
  );
}

/**
 * A list's id is a hash of the file and of how it was read. Older links do not say whether that was with weights.
 * @param {ListFile} file
 * @param {string} id
 */
async function asInTheLink(file, id) {
  const weighted = { ...file, reading: { ...file.reading, weights: true } };
  const found = await send(weighted).catch(() => null);
  return found?.own_list === id ? weighted : file;
}

/**
 * @param {ListFile} file
 * @param {boolean} isSameFile
 */
async function upload(file, isSameFile) {
  act(showUpload, file, null);
  const isStillWanted = () => current().upload?.file === file;
  try {
    const found = await send(file);
    if (!isStillWanted()) return;
    const earlier = (await keptFiles()).find((each) => each.content === file.content);
    const list = { name: file.name, fileId: earlier?.fileId ?? found.own_list, reading: file.reading, found };
    await keepFile({ ...list, content: file.content, added: Date.now() });
    if (isStillWanted()) act(chooseList, list, isSameFile);
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    if (isStillWanted()) act(showUpload, file, failure);
  }
}

/**
 * @param {ListFile} file
 * @returns {Promise<Uploaded>}
 */
function send({ name, content, reading }) {
  return ask("lists", {
    content,
    lang: reading.rules || null,
    length: Number(reading.tiles) || null,
    encoding: reading.encoding || null,
    column: reading.column || null,
    weights: reading.weights,
    suffix: name.replace(/\.gz$/i, "").match(/\.\w{1,10}$/)?.[0] ?? null,
  });
}
