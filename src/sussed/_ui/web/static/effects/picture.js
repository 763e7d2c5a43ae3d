// Decoding a screenshot, and asking the solver to read it.

import { refusePicture, startPicture, takePicture } from "../actions/picture.js";
import { Failure } from "../failure.js";
import { _ } from "../sentences.js";
import { listFields } from "../state/fields.js";
import { act, current } from "../store.js";
import { inBase64 } from "./files.js";
import { askWithList } from "./lists.js";

// As in sussed/_picture/decoding.py.
const MOST_PIXELS = 50_000_000;
const WORKING_PIXELS = 1_000_000;

/** @type {Blob | null} */
let latest = null;

/** @param {Blob} file */
export async function readPicture(file) {
  latest = file;
  act(startPicture);
  try {
    const pixels = await pixelsOf(file);
    const { game } = current();
    const picture = await askWithList("picture", { ...listFields(game), ...pixels });
    if (file === latest) act(takePicture, picture);
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    if (file === latest) act(refusePicture, failure);
  }
}

/**
 * As the route `picture` takes them. Whatever is transparent becomes white.
 * @param {Blob} file
 */
async function pixelsOf(file) {
  const image = await decoded(file);
  const scale = Math.min(1, Math.sqrt(WORKING_PIXELS / (image.width * image.height)));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  image.close();

  const withAlpha = pen.getImageData(0, 0, width, height).data;
  const channels = new Uint8Array(3 * width * height);
  for (let at = 0; at < channels.length; at += 1) channels[at] = withAlpha[at + Math.floor(at / 3)];
  return { width, pixels: await inBase64(new Blob([channels])) };
}

/**
 * An image that is only loaded knows its size, and has not yet been decoded.
 * @param {Blob} file
 */
async function decoded(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  const isPicture = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
  });
  URL.revokeObjectURL(image.src);
  if (!isPicture) {
    throw new Failure(
      _("that is not a picture that sussed can read; a screenshot as PNG or JPEG is best"),
      "bad_picture",
    );
  }
  if (image.naturalWidth * image.naturalHeight > MOST_PIXELS) {
    const millions = MOST_PIXELS / 1e6;
    throw new Failure(
      _("that picture has more than {millions} million pixels; crop it to the board", { millions }),
      "too_large",
    );
  }
  return createImageBitmap(file).catch(() => {
    throw new Failure(_("that picture is damaged, or was cut short"), "bad_picture");
  });
}
