"""Finding an installed font for each script."""

import functools
import unicodedata

import pygame
import pygame.freetype

# Fonts that come with Linux, Windows or macOS, widest first. Pygame's own is the last resort.
_FAMILIES = (
    "Noto Sans,DejaVu Sans,Segoe UI,Arial,Tahoma,Noto Sans Arabic,Vazirmatn,Geeza Pro,Noto Sans Hebrew,"
    "Arial Unicode MS,Noto Sans CJK KR,Malgun Gothic,Apple SD Gothic Neo,Noto Sans Devanagari,Nirmala UI,FreeSans"
)
_SCRIPTS = {"HANGUL": "CJK", "CJK": "CJK", "LATIN": "", "CYRILLIC": "", "GREEK": ""}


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
            if not self._paths_for(tile):
                script = unicodedata.name(tile[0], "SYMBOLS").split()[0]
                family = f"Noto Sans {_SCRIPTS.get(script, script.title())}".strip()
                return f"No font here has U+{ord(tile[0]):04X}. Install the font {family}."
        return None

    def _paths_for(self, text: str) -> list[str | None]:
        return [path for path, face in self._faces.items() if None not in face.get_metrics(text)]

    def _render(self, text: str, size: int, colour: str) -> pygame.Surface:
        path = next(iter(self._paths_for(text)), None)
        return self._font(path, max(1, size if path else size * 3 // 2)).render(text, True, colour)
