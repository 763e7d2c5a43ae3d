// Users' word lists in IndexedDB, since one file may be too large for localStorage.

/** @import { OwnList } from "../state/state.js" */
/** @typedef {OwnList & { content: string, added: number }} KeptList Its `content` is in base 64. */

/**
 * Where the browser forbids storage, a list lasts as long as the page.
 * @type {Map<string, KeptList>}
 */
const inMemory = new Map();

/** @param {KeptList} list */
export async function keepFile(list) {
  inMemory.set(list.found.own_list, list);
  await withStore("readwrite", (store) => store.put(list, list.found.own_list));
}

/** @type {Map<string, Promise<KeptList | undefined>>} Until the page is left, Undo may want them back. */
const forgotten = new Map();

/** @param {string} id */
export async function restoreFile(id) {
  const list = await forgotten.get(id);
  forgotten.delete(id);
  if (list) await keepFile(list);
}

/** @param {string} id */
export async function forgetFile(id) {
  forgotten.set(id, keptFile(id));
  await forgotten.get(id);
  inMemory.delete(id);
  await withStore("readwrite", (store) => store.delete(id));
}

/**
 * @param {string} id
 * @returns {Promise<KeptList | undefined>}
 */
export const keptFile = async (id) => inMemory.get(id) ?? withStore("readonly", (store) => store.get(id));

/** @returns {Promise<KeptList[]>} Oldest first. */
export async function keptFiles() {
  /** @type {KeptList[]} */
  const lists = (await withStore("readonly", (store) => store.getAll())) ?? [...inMemory.values()];
  return lists.sort((one, other) => one.added - other.added);
}

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} use
 * @returns {Promise<any>} The request's result, or undefined if it failed.
 */
async function withStore(mode, use) {
  try {
    const opening = indexedDB.open("sussed", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("lists");
    /** @type {IDBDatabase} */
    const database = await resultOf(opening);
    const request = use(database.transaction("lists", mode).objectStore("lists"));
    database.close(); // once the request is done
    return await resultOf(request);
  } catch {
    return undefined;
  }
}

/** @param {IDBRequest} request */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
