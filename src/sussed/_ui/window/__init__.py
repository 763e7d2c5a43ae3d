"""The desktop window. It needs the `window` extra."""

import os

from sussed._errors import InputError
from sussed._sentences import window as say

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's list of candidates

_OLDEST = (2, 5, 2)  # the floor in pyproject.toml


def require_pygame_ce() -> None:
    """Pygame and pygame-ce install into one folder. Pip may list both, so only the module can say which is there."""
    oldest = ".".join(map(str, _OLDEST))
    try:
        import pygame

        package = "pygame-ce" if getattr(pygame, "IS_CE", False) else "pygame"
        if package == "pygame-ce" and tuple(pygame.version.vernum) >= _OLDEST:
            return
        cause = say.other_pygame(oldest=oldest, package=f"{package} {pygame.version.ver}")
    except (ImportError, AttributeError) as error:
        cause = say.broken_pygame(oldest=oldest, cause=error)
    # Both must go: removing pygame alone takes files of pygame-ce with it, which pip would not put back.
    remedy = say.reinstall(uninstall="pip uninstall pygame pygame-ce", install=f'pip install "pygame-ce>={oldest}"')
    raise InputError(cause, "setup", remedy=remedy, extra="window")
