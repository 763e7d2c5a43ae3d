"""Checking that the module `pygame` is one that the window can use.

Two packages, pygame and pygame-ce, install into the same folder. Pip may list both, so only the module can say
whose files are there.
"""

from sussed._errors import InputError
from sussed._sentences import window as say

_OLDEST = (2, 5, 2)  # the floor in pyproject.toml


def require_pygame_ce() -> None:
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
