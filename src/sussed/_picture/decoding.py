"""From a picture's file to its pixels, with Pillow. The page decodes in the browser instead."""

import io
import math
import warnings

import numpy as np

from sussed._errors import InputError, require_extra
from sussed._kernels.arrays import Array
from sussed._sentences import pictures as say

# static/effects/picture.js has these two as well.
MOST_PIXELS = 50_000_000
WORKING_PIXELS = 1_000_000  # a larger picture is scaled down to this, which reads as well and sooner

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")  # for some others, Pillow would start a program


def pixels_in(content: bytes) -> Array:
    """Red, green and blue, line by line. Whatever is transparent becomes white."""
    require_extra("picture", "sussed")
    from PIL import Image, ImageOps, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(content), formats=_FORMATS)  # this reads only the header
            if opened.width * opened.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            ImageOps.exif_transpose(opened, in_place=True)
            image = opened.convert("RGBA" if opened.has_transparency_data else "RGB")
    except UnidentifiedImageError:
        raise InputError(say.not_a_picture(), "bad_picture") from None
    except Image.DecompressionBombError:
        raise InputError(say.too_many_pixels(millions=MOST_PIXELS // 10**6), "too_large", limit=MOST_PIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise InputError(say.damaged(), "bad_picture") from None

    scale = min(1, math.sqrt(WORKING_PIXELS / (image.width * image.height)))
    image = image.resize((math.ceil(image.width * scale), math.ceil(image.height * scale)), Image.Resampling.BOX)
    on_white = Image.new("RGB", image.size, "white")
    on_white.paste(image, mask=image if image.mode == "RGBA" else None)
    return np.asarray(on_white)
