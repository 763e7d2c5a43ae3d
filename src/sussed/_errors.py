"""The one error that callers are meant to catch."""

_LONGEST_QUOTE = 40


class InputError(ValueError):
    """Bad input. The message names the row, tile, file or line at fault."""


def quote(text: object) -> str:
    """Users' text for a message: quoted, cut short, and with control characters spelled out."""
    shown = str(text)
    return repr(shown if len(shown) <= _LONGEST_QUOTE else shown[:_LONGEST_QUOTE] + "...")


def counted(count: int, noun: str) -> str:
    """A count with its noun, such as '1 tile' or '2,315 guesses'."""
    plural = "es" if noun.endswith(("s", "x")) else "s"
    return f"{count:,} {noun}{'' if count == 1 else plural}"


def require_count(name: str, value: object) -> None:
    """Refuse anything but a whole number from 1 up."""
    if not isinstance(value, int) or value < 1:
        raise InputError(f"{name} must be a whole number from 1 up, not {quote(value)}")
