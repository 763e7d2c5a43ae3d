// Rows of tiles, to look at or to tap.

import { el } from "./dom.js";

export const NAMES = { g: "green", y: "yellow", b: "grey", tried: "tried" };
const NEXT = { b: "y", y: "g", g: "b" };

const direction = (drawing) => (drawing.right_to_left ? "rtl" : "ltr");
const spoken = (colours) => [...colours].map((colour) => NAMES[colour]).join(", ");

export const pips = (colours, drawing) =>
  el("span", { class: "pips", dir: direction(drawing), role: "img", "aria-label": spoken(colours) },
    [...colours].map((colour) => el("span", { class: `pip ${colour}` })));

export const fixedTiles = (faces, colours, drawing) =>
  el("div", { class: "tiles", dir: direction(drawing), role: "img", "aria-label": `${faces.join("")}: ${spoken(colours)}` },
    faces.map((face, place) => el("div", { class: `tile ${colours[place]}` }, el("span", {}, face))));

/** The word being typed. The text field says the same to a screen reader. */
export const draftTiles = (faces, drawing) =>
  el("div", { class: "tiles draft", dir: direction(drawing), "aria-hidden": "true" },
    Array.from({ length: drawing.length }, (_, place) => el("div", { class: "tile blank" }, el("span", {}, faces[place]))));

/** A tap cycles a tile's colour; g, y and b set it, and the arrows move along the row. */
export function liveTiles(faces, colours, drawing, name, paint) {
  const tile = (face, place) => {
    const set = (button, colour) => {
      dress(button, colour);
      paint(place, colour);
    };
    const dress = (button, colour) => {
      button.className = `tile ${colour}`;
      button.dataset.colour = colour;
      button.setAttribute("aria-label", `${name}, tile ${place + 1}, ${face}: ${NAMES[colour]}`);
      return button;
    };
    const onkeydown = ({ key, target, ctrlKey, metaKey, altKey }) => {
      const onward = key === (drawing.right_to_left ? "ArrowLeft" : "ArrowRight");
      if (ctrlKey || metaKey || altKey) return;
      if (key === "ArrowLeft" || key === "ArrowRight") (onward ? target.nextSibling : target.previousSibling)?.focus();
      if (key in NEXT) set(target, key);
    };
    const onclick = ({ currentTarget }) => set(currentTarget, NEXT[currentTarget.dataset.colour]);
    return dress(el("button", { "data-key": `${name} ${place}`, onclick, onkeydown }, el("span", {}, face)), colours[place]);
  };
  return el("div", { class: "tiles", dir: direction(drawing), role: "group", "aria-label": name }, faces.map(tile));
}
