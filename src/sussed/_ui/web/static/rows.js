// Changing the rows in the address. Each is GUESS:COLOURS, with commas between boards.

import { current, go } from "./state.js";

function split(row) {
  const colon = row.lastIndexOf(":");
  return [row.slice(0, colon), row.slice(colon + 1).split(",")];
}

export const written = (guess, colours) => `${guess}:${colours.join(",")}`;

export const rowsOf = (drawing) => drawing.rows.map((row) => written(row.guess, row.colours));

export function setColours(row, board, colours, options) {
  const { rows } = current();
  const [guess, all] = split(rows[row]);
  go({ rows: rows.with(row, written(guess, all.with(board, colours))) }, options);
}

/** `shown` stands in where the address has the colours in another notation, or not at all. */
export function setTile(row, board, shown, place, colour) {
  const held = split(current().rows[row])[1][board];
  const colours = /^[gyb]+$/.test(held) ? held : shown;
  setColours(row, board, [...colours].with(place, colour).join(""), { replace: true });
}

export function setWord(row, word) {
  const { rows } = current();
  go({ rows: rows.with(row, written(word, split(rows[row])[1])) });
}
