// Asking for a screenshot.

import { readPicture } from "../effects/picture.js";
import { _ } from "../sentences.js";
import { button, fileInput } from "./controls.js";
import { el } from "./dom.js";

/** The one field behind every button that asks for a picture. */
export const pictureInput = () => fileInput({ id: "picture", accept: "image/*", hidden: true }, readPicture);

const choosePicture = () => document.getElementById("picture")?.click();

export const pictureButton = () => button(_("Read a screenshot"), choosePicture);

/** The Tab key passes it by, on the way between the field and the tiles. A keyboard can paste a picture instead. */
export function smallPictureButton() {
  const name = _("Read a screenshot");
  const frame = el("path", { d: "M3 4h18v16H3zM3 17l6-6 5 5 3-3 4 4M16 8.5h.5" });
  const icon = el("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, frame);
  return button(icon, choosePicture, { id: "choose-picture", "aria-label": name, title: name, tabindex: -1 });
}
