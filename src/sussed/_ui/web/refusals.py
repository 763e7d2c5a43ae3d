"""Bad input, as the page and the API's clients are told of it."""

from typing import Any

from sussed._errors import InputError
from sussed._sentences import page as say

# How many items a player may give. The server and the solver in the browser refuse more in the same words.
MOST_ITEMS = {"rows": 60, "refused": 200, "past": 5000}
SOLVE_MEMORY = 200 << 20  # bytes for a search's table, and again for its cache: a server does several things at once


def refusal_of(error: InputError) -> dict[str, Any]:
    """It has the keys of `Refusal`, in api.py."""
    option = error.facts.get("option", "")
    return {
        "detail": error.message.worded(_option_name),
        "cause": error.message.cause.removeprefix(f"{option}: "),
        "code": error.code,
        "facts": error.facts,
    }


def _option_name(option: str) -> str:
    """A request names no file, so its own words come by `own_list`."""
    return say.named_option(option="own_list" if option == "words" else option)
