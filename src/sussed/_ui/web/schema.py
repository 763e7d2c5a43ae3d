"""The OpenAPI schema of the replies, derived from the result classes so that the two cannot differ."""

import functools
import operator
import types
import typing
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, create_model

from sussed._results import keys_of


class Refusal(BaseModel):
    """`code` is an InputError's. `facts` holds what `detail` names, such as a word or a row.

    `cause` is for showing to a player: it is `detail` without the names of a request's fields and options.
    """

    detail: str
    cause: str = ""
    code: str | None = None
    facts: dict[str, str | int] = {}


def schema_of(annotation: Any, within: type | None = None) -> Any:
    """The pydantic type of what `plain` makes of this type. A result may hold results of its own class, `within`."""
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (types.UnionType, typing.Union):
        return functools.reduce(operator.or_, (schema_of(each, within) for each in arguments))
    if origin is typing.Literal:
        return annotation
    if origin in (dict, Mapping):
        return types.GenericAlias(dict, (str, schema_of(arguments[1], within)))
    if origin in (list, tuple):
        return types.GenericAlias(list, schema_of(arguments[0], within))
    if within is not None and annotation is within:
        return annotation.__name__
    return _model_of(annotation) if keys_of(annotation) else annotation


@functools.cache
def _model_of(result: type) -> type[BaseModel]:
    annotations, fields = typing.get_type_hints(result), dict[str, Any]()
    for key, is_always_there in keys_of(result).items():
        annotation = annotations.get(key) or typing.get_type_hints(getattr(result, key).fget)["return"]
        fields[key] = (schema_of(annotation, result), ... if is_always_there else [])
    return create_model(result.__name__, **fields)
