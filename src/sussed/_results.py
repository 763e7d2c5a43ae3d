"""Results and progress as plain data. A class states its shape once: the JSON and the API's schema follow it."""

import dataclasses
import functools
from collections.abc import Callable, Mapping
from typing import Any, dataclass_transform

from sussed._errors import wrong_argument

# For a field's `metadata`.
HIDDEN = {"plain": "never"}
UNLESS_EMPTY = {"plain": "unless empty"}


@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
class Result:
    """Each subclass is a frozen dataclass. Its plain form holds its fields, but for hidden ones, and its properties."""

    def __init_subclass__(cls, *, kw_only: bool = False) -> None:
        dataclasses.dataclass(frozen=True, kw_only=kw_only)(cls)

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


class Progress(Result):
    """`done` of `total` `unit`s, and for a search the best opener so far and the bounds on the optimum."""

    done: int
    total: int
    unit: str
    best: str | None = None
    upper_bound: int | None = None
    lower_bound: int | None = None


Watcher = Callable[[Progress], None]


def watcher(progress: Watcher | None) -> Watcher:
    """The caller's function, or one that does nothing."""
    if progress and not callable(progress):
        raise wrong_argument("progress", "a function", progress)
    return progress or (lambda _: None)
