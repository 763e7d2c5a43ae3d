// Reading and writing the browser's storage, as JSON.
//
// A browser may forbid storage, or have no room left. The page then works on, and remembers nothing.

/** @typedef {"localStorage" | "sessionStorage"} Place The second lasts only as long as the tab. */

/**
 * @param {Place} place
 * @param {string} name
 */
export function read(place, name) {
  try {
    return JSON.parse(window[place].getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} prefix
 * @returns {[string, any][]} The rest of each name that has it, and its value.
 */
export function readAll(prefix) {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(prefix));
    return names.map((name) => [name.slice(prefix.length), read("localStorage", name)]);
  } catch {
    return [];
  }
}

/**
 * @param {Place} place
 * @param {string} name
 * @param {unknown} value Undefined removes it.
 */
export function write(place, name, value) {
  try {
    if (value === undefined) window[place].removeItem(name);
    else window[place].setItem(name, JSON.stringify(value));
  } catch {
    // See above.
  }
}
