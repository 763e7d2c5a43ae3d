"""Finding an installed font for each script."""

import functools
import unicodedata

import pygame
import pygame.freetype
import regex

# Fonts that come with Linux, Windows or macOS, widest first. Pygame's own is the last resort.
_FAMILIES = (
    "Noto Sans,DejaVu Sans,Segoe UI,Arial,Tahoma,Noto Sans Arabic,Vazirmatn,Geeza Pro,Noto Sans Hebrew,"
    "Arial Unicode MS,Noto Sans CJK KR,Malgun Gothic,Apple SD Gothic Neo,Noto Sans Devanagari,Nirmala UI,FreeSans"
)
_SCRIPTS = {"HANGUL": "CJK", "CJK": "CJK", "LATIN": "", "CYRILLIC": "", "GREEK": ""}
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")  # joiners, variation selectors and the like
_CONTROL_OR_SURROGATE = regex.compile(r"[\p{Cc}\p{Cs}]")  # pygame raises for a NUL or a lone surrogate


def is_invisible(text: str) -> bool:
    return not _INVISIBLE.sub("", text)


class Fonts:
    def __init__(self) -> None:
        pygame.freetype.init()
        found = (pygame.font.match_font(family, bold=True) for family in _FAMILIES.split(","))
        self._faces = {path: pygame.freetype.Font(path, 12) for path in [*filter(None, found), None]}
        self._font = functools.cache(pygame.font.Font)
        self.render = functools.lru_cache(2000)(self._render)

    def missing(self, tiles: list[str]) -> str | None:
        """What to install, if no font has one of these tiles."""
        for tile in tiles:
            visible = _INVISIBLE.sub("", _drawable(tile))
            if not self._paths_for(visible):
                lacking = next((each for each in visible if not self._paths_for(each)), visible[0])
                script = unicodedata.name(lacking, "SYMBOLS").split()[0]
                family = f"Noto Sans {_SCRIPTS.get(script, script.title())}".strip()
                return f"No font here has U+{ord(lacking):04X}. Install the font {family}."
        return None

    def _paths_for(self, text: str) -> list[str | None]:
        return [path for path, face in self._faces.items() if None not in face.get_metrics(text)]

    def _render(self, text: str, size: int, colour: str) -> pygame.Surface:
        """A picture of any text, at least a pixel wide."""
        text = _drawable(text)
        path = next(iter(self._paths_for(_INVISIBLE.sub("", text))), None)
        if path is None:
            size = size * 3 // 2  # pygame shrinks its own font to about two thirds
        font = self._font(path, max(1, size))
        width, _ = font.size(text)
        if width == 0:  # pygame refuses to render it; which text has no width depends on the font and its size
            return pygame.Surface((1, 1), pygame.SRCALPHA)
        return font.render(text, True, colour)


def _drawable(text: str) -> str:
    return _CONTROL_OR_SURROGATE.sub("\N{REPLACEMENT CHARACTER}", text)
