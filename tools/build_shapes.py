"""Draw the letter shapes that the picture reader compares tiles with: python tools/build_shapes.py

It needs the `picture` extra, with Pillow's Raqm for Hindi and Bengali, and Debian 12 for the pinned fonts.
"""

import re
import unicodedata
from collections.abc import Iterator

import numpy as np
from list_parts.licences import write_licence
from packages import Package
from PIL import Image, ImageDraw, ImageFont

from sussed._picture.shapes import SHAPES, shape_in, square_around
from sussed._words.languages import bundled_languages
from sussed._words.letters import Letters

FONT_SIZE = 64
SHADES = 3  # of ink. More would read no better, and make the file larger.
OPENING = """sussed's tools/build_shapes.py drew the letters of the fonts below, twenty pixels high, into shapes.npz.
The full text of the Apache licence is in ../licences/LICENSE."""


def _fonts(name: str, version: str, licence: str, credit: str, sha256: str) -> Package:
    return Package("Debian", f"fonts-{name}", version, licence, "usr/share/doc/*/copyright", sha256, credit=credit)


# fmt: off
CLEAR_SANS = _fonts("clear-sans", "1.00-2", "Apache-2.0", "Clear Sans, by Intel",
    "0684588e6a2b4a33ebeb032c8e4aa76c86d960ae6dc135e2ecc9ef90da83e7c1")
DEJAVU = _fonts("dejavu-core", "2.37-6", "Bitstream-Vera", "DejaVu, by Bitstream and the DejaVu team",
    "8892669e51aab4dc56682c8e39d8ddb7d70fad83c369344e1e240bf3ca22bb76")
LIBERATION = _fonts("liberation2", "2.1.5-1", "OFL-1.1", "Liberation, by Red Hat and Google",
    "35ffaa54f117e633e89a5da89af235a073b34dbe582726fbf6989568f7fd9bda")
M_PLUS = _fonts("mplus", "063+git20221017+ds-1", "OFL-1.1", "M PLUS, by the M+ FONTS Project Authors",
    "d84cf5bc7ba7ff4cc95bc23177eb9354aae8d8965490059ef54b3951ba14f61b")
NOTO = _fonts("noto-core", "20201225-1", "OFL-1.1", "Noto, by Google",
    "58f4f0bb6720f919f92096b3508e1412a0f1544424ade6c5b5bf1eb694dd64ba")
NOTO_CJK = _fonts("noto-cjk", "1:20220127+repack1-1", "OFL-1.1", "Noto CJK, by Google and Adobe",
    "4a2515eb6db3978b897fef9709ed0d2b1f4c6c4df4d83d6c4ef65f71f1b1f502")
ROBOTO = _fonts("roboto-unhinted", "2:0~20170802-3", "Apache-2.0", "Roboto, by Google",
    "f89cf7d8a589489daecf750031ec50456ab3e648d49ff544f0f08753268fbd91")
ROBOTO_SLAB = _fonts("roboto-slab", "1.100263+20170512-2", "Apache-2.0", "Roboto Slab, by Google",
    "bbc315d672de850a7c980bc2283e41b4f322fd5a2b2bb2d00f07c15983b950b1")
VAZIRMATN = Package("npm", "vazirmatn", "33.0.3", "OFL-1.1", "package/OFL.txt",
    "9506e9e6a27e62b353c04a136c27de0cc3aa9e434658b45a6363f7c98c357090", credit="Vazirmatn, by Saber Rastikerdar")
# fmt: on

# The tests draw their pictures in DejaVu, so it is left out, except in Arabic, whose fonts differ most.
COMMON_FONTS = [
    (CLEAR_SANS, "ClearSans-Bold"),
    (LIBERATION, "LiberationSans-Bold"),
    (NOTO, "NotoSerif-Bold"),
    (ROBOTO, "Roboto-Bold"),
    (NOTO, "NotoSans-Regular"),
    (ROBOTO_SLAB, "RobotoSlab-Bold"),
]
EAST_ASIAN_FONTS = [(NOTO_CJK, f"Noto{name}") for name in ("SansCJK-Bold", "SansCJK-Regular", "SerifCJK-Bold")]
FONTS_BY_SCRIPT = {  # a script is the first word of a character's name in Unicode
    "ARABIC": [
        (NOTO, "NotoSansArabic-Bold"),
        (NOTO, "NotoSansArabic-Regular"),
        (NOTO, "NotoNaskhArabic-Bold"),
        (NOTO, "NotoKufiArabic-Bold"),
        (VAZIRMATN, "Vazirmatn-Bold"),
        (DEJAVU, "DejaVuSans"),
        (DEJAVU, "DejaVuSans-Bold"),
        (VAZIRMATN, "Vazirmatn-Regular"),
    ],
    "BENGALI": [(NOTO, "NotoSansBengali-Bold")],
    "DEVANAGARI": [(NOTO, "NotoSansDevanagari-Bold")],
    "GEORGIAN": [(NOTO, "NotoSansGeorgian-Bold"), (NOTO, "NotoSerifGeorgian-Bold")],
    "HANGUL": EAST_ASIAN_FONTS,
    "HEBREW": [(NOTO, "NotoSansHebrew-Bold"), (NOTO, "NotoSerifHebrew-Bold"), (LIBERATION, "LiberationSans-Bold")],
    "HIRAGANA": [*EAST_ASIAN_FONTS, (M_PLUS, "Mplus1-Bold"), (M_PLUS, "Mplus2-Regular")],
    "KATAKANA-HIRAGANA": EAST_ASIAN_FONTS,
    "THAI": [(NOTO, "NotoSansThai-Bold"), (NOTO, "NotoLoopedThai-Bold"), (NOTO, "NotoSerifThai-Bold")],
}


def main() -> None:
    faces = sorted({face for source in bundled_languages() for face in faces_of(source.letters)})
    drawn = [(face, *shape_of(face, font)) for face in faces for font in fonts_for(face)]
    faces, sizes, shapes = zip(*drawn, strict=True)
    shades = np.rint(np.array(shapes) * SHADES).astype(np.uint8)
    np.savez_compressed(SHAPES, faces=faces, sizes=np.array(sizes, np.float16), shapes=shades)
    fonts = [CLEAR_SANS, DEJAVU, LIBERATION, M_PLUS, NOTO, NOTO_CJK, ROBOTO, ROBOTO_SLAB, VAZIRMATN]
    write_licence(SHAPES.parent.name, fonts, OPENING)
    print(f"{len(shapes)} shapes of {len(set(faces))} faces, in {SHAPES.stat().st_size:,} bytes")


def faces_of(letters: Letters) -> Iterator[str]:
    """All that may be painted on a tile of this language."""
    keys = [key for row in letters.keyboard for key in row]
    signs = [key for key in keys if _is_mark(key)]
    for tile in {*letters.alphabet, *keys}.difference(signs):
        yield letters.face(tile)
        if script_of(tile) == "GEORGIAN":  # its capitals are seldom used
            yield tile
        if signs and re.search("LETTER [^AEIOU]+A$", unicodedata.name(tile[0])):  # a consonant carries its vowel
            yield from (tile + sign for sign in signs if "VOWEL" in unicodedata.name(sign))
    yield from (final for _, final in letters.finals if final.upper() == final)
    for written, tile in letters.folds:  # Termo shows the accents that it does not score
        if len(written.upper()) == len(tile) == 1 and script_of(written) not in (*FONTS_BY_SCRIPT, "KATAKANA"):
            yield written.upper()


def _is_mark(text: str) -> bool:
    return unicodedata.category(text[0]).startswith("M")


def script_of(face: str) -> str:
    return unicodedata.name(face[0]).split()[0]


def fonts_for(face: str) -> Iterator[ImageFont.FreeTypeFont]:
    for package, name in FONTS_BY_SCRIPT.get(script_of(face), COMMON_FONTS):
        font = ImageFont.truetype(package.path(f"**/{name}.?t[fc]"), FONT_SIZE)
        if all(bytes(font.getmask(each)) != bytes(font.getmask("\uffff")) for each in face):  # else it lacks one
            yield font


def shape_of(face: str, font: ImageFont.FreeTypeFont) -> tuple[float, np.ndarray]:
    paper = Image.new("L", (4 * FONT_SIZE, 4 * FONT_SIZE))
    ImageDraw.Draw(paper).text((FONT_SIZE, FONT_SIZE), face, 255, font)
    ink = np.asarray(paper) / 255
    square = square_around(ink)
    return square.width / FONT_SIZE, shape_in(ink, square)


if __name__ == "__main__":
    main()
