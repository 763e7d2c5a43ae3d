"""Results as plain data. A result's class states its shape once: the JSON and the API's schema follow it."""

import dataclasses
import functools
from collections.abc import Mapping
from typing import Any

# For a field's `metadata`.
HIDDEN = {"plain": "never"}
UNLESS_EMPTY = {"plain": "unless empty"}


class Result:
    """A dataclass whose plain form holds its fields, but for hidden ones, and its properties."""

    def to_dict(self) -> dict[str, Any]:
        """Plain data, as the command prints it with `--json`."""
        data: dict[str, Any] = plain(self)
        return data


def plain(value: Any) -> Any:
    """The value as JSON would give it back: made of dicts with text keys, lists, text, numbers and None."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Mapping):
        return {str(key): plain(each) for key, each in value.items()}
    if is_always_there := keys_of(value.__class__):
        data = {key: plain(getattr(value, key)) for key in is_always_there}
        return {key: each for key, each in data.items() if each or is_always_there[key]}
    return [plain(each) for each in value]


@functools.cache
def keys_of(kind: type) -> dict[str, bool]:
    """The keys of a result or named tuple, each with whether it is always there. Other types have none."""
    if not dataclasses.is_dataclass(kind):
        return dict.fromkeys(getattr(kind, "_fields", ()), True)
    fields = [field for field in dataclasses.fields(kind) if field.metadata != HIDDEN]
    keys = {field.name: field.metadata != UNLESS_EMPTY for field in fields}
    for name in dir(kind):
        if isinstance(getattr(kind, name), property) and not name.startswith("_"):
            keys[name] = True
    return keys
