"""Checking that the module `pygame` is one that the window can use.

Two packages, pygame and pygame-ce, install into the same folder. Pip may list both, so only the module can say
whose files are there.
"""

from sussed._errors import InputError

OLDEST = (2, 5, 2)  # the floor in pyproject.toml


def require_pygame_ce() -> None:
    if problem := _problem():
        oldest = ".".join(map(str, OLDEST))
        # Both must go: removing pygame alone takes files of pygame-ce with it, which pip would not put back.
        raise InputError(
            f"the window needs pygame-ce {oldest} or later, but {problem}: "
            f'run `pip uninstall pygame pygame-ce`, then `pip install "pygame-ce>={oldest}"`',
            "setup",
            extra="window",
        )


def _problem() -> str | None:
    try:
        import pygame

        version = pygame.version
    except (ImportError, AttributeError) as error:
        return f"the pygame here is broken ({error})"
    if not getattr(pygame, "IS_CE", False):
        return f"plain pygame {version.ver} is installed"
    if tuple(version.vernum) < OLDEST:
        return f"pygame-ce {version.ver} is installed"
    return None
