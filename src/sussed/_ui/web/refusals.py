"""Bad input, as the page and the API's clients are told of it."""

from typing import Any

from sussed._errors import InputError


def refusal_of(error: InputError) -> dict[str, Any]:
    """It has the keys of `Refusal`, in schema.py."""
    option = error.facts.get("option", "")
    return {
        "detail": error.message.worded(_option_name),
        "cause": error.message.cause.removeprefix(f"{option}: "),
        "code": error.code,
        "facts": error.facts,
    }


def _option_name(option: str) -> str:
    """A request names no file, so its own words come by `own_list`."""
    return "the own_list option" if option == "words" else f"the {option} option"
