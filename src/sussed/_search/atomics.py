"""Atomic access to one cell of an integer array, for what search threads share."""

from collections.abc import Callable
from typing import Any

from numba import types
from numba.extending import intrinsic

_primitive: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic


def _cell(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.gep(context.make_array(signature.args[0])(context, builder, values[0]).data, [values[1]])


@_primitive
def read(_typing: Any, array: Any, index: Any) -> Any:
    """`array[index]`, after which all that its writer did before `publish` is visible."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        cell = _cell(context, builder, signature, values)
        return builder.load_atomic(cell, "acquire", array.dtype.bitwidth // 8, typ=context.get_value_type(array.dtype))

    return array.dtype(array, types.intp), emit


@_primitive
def publish(_typing: Any, array: Any, index: Any, value: Any) -> Any:
    """Set `array[index]`, after every earlier write of this thread."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.atomic_rmw("xchg", _cell(context, builder, signature, values), values[2], "release")

    return types.void(array, types.intp, array.dtype), emit


@_primitive
def claim(_typing: Any, array: Any, index: Any, amount: Any) -> Any:
    """Add to `array[index]` and return what it held before."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.atomic_rmw("add", _cell(context, builder, signature, values), values[2], "monotonic")

    return array.dtype(array, types.intp, array.dtype), emit


@_primitive
def lift(_typing: Any, array: Any, index: Any, value: Any) -> Any:
    """Raise `array[index]` to the value, unless it is higher."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.atomic_rmw("max", _cell(context, builder, signature, values), values[2], "release")

    return types.void(array, types.intp, array.dtype), emit
