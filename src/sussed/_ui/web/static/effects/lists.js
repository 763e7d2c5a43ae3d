// Own word lists: reading a file, sending it to the solver, and keeping it.

import { chooseList, setLists, showUpload } from "../actions/lists.js";
import { Failure } from "../failure.js";
import { ask } from "../requests.js";
import { _ } from "../sentences.js";
import { firstReading } from "../state/game.js";
import { act, current, watch } from "../store.js";
import { inBase64 } from "./files.js";
import { forgetFile, keepFile, keptFile, keptFiles, restoreFile } from "./kept-lists.js";

/** @import { Reading } from "../state/game.js" */
/** @import { Uploaded } from "../state/replies.js" */
/** @import { ListFile } from "../state/state.js" */

/** @type {Map<string, Promise<unknown>>} */
const resending = new Map();

/** The browser's files follow the state's lists, also when one is forgotten and Undo brings it back. */
export async function keepLists() {
  const lists = (await keptFiles()).map(({ name, fileId, reading, found }) => ({ name, fileId, reading, found }));
  act(setLists, lists);
  watch((state, before) => {
    if (state.lists === before.lists) return;
    const [now, earlier] = [state, before].map((each) => each.lists.map((list) => list.found.own_list));
    for (const id of earlier) if (!now.includes(id)) forgetFile(id);
    for (const id of now) if (!earlier.includes(id)) restoreFile(id);
  });
}

/** @param {File} chosen */
export async function addFile(chosen) {
  const content = await inBase64(chosen).catch((failure) => act(showUpload, null, failure));
  if (content === undefined) return;
  const { game } = current();
  const kept = game.list ? await keptFile(game.list) : undefined;
  const isAwaited = Boolean(game.list) && !kept; // a link named the list, and this may be its file
  const isSameFile = isAwaited || kept?.content === content;
  const file = { name: chosen.name, content, reading: isSameFile ? game.reading : firstReading(game) };
  await upload(isAwaited ? await asInTheLink(file, game.list) : file, isSameFile);
}

/**
 * Read a file again in another way.
 * @param {Partial<Reading>} change
 * @param {ListFile | null} refused The file that could not be read. With none, it is the one in use.
 */
export async function changeReading(change, refused) {
  const kept = await keptFile(current().game.list);
  const file = refused ?? kept;
  if (!file) return;
  const { name, content, reading } = file;
  await upload({ name, content, reading: { ...reading, ...change } }, kept?.content === content);
}

/**
 * The solver forgets own lists when it restarts, but the browser does not, and sends the list again.
 * @type {import("../requests.js").Ask}
 */
export function askWithList(route, body, options) {
  return ask(route, body, options).catch(async (failure) => {
    const id = body?.own_list;
    const kept = failure.facts?.option === "own_list" && (await keptFile(id));
    if (!kept) throw failure;
    // Several questions may find that out at once, and share one request.
    resending.set(id, resending.get(id) ?? send(kept).finally(() => resending.delete(id)));
    await resending.get(id);
    return ask(route, body, options);
  });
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
    await requireListOfLink(found);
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
 * The rows of a link make sense only on the very list that it names.
 * @param {Uploaded} found
 */
async function requireListOfLink(found) {
  const { list, rows } = current().game;
  if (!list || rows.length === 0 || found.own_list === list || (await keptFile(list))) return;
  throw new Failure(_("This is not the list of this game. Add that file, or tap New game first."), "other_game");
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
    weight_column: reading.weight_column || null,
    suffix: name.replace(/\.gz$/i, "").match(/\.\w{1,10}$/)?.[0] ?? null,
  });
}
