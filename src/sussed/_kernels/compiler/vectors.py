"""Teaching Numba the vectors and machine operations of primitives.py."""

import inspect
import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, models, register_model, type_callable

from sussed._kernels.arrays import WIDTH
from sussed._kernels.primitives import PRIMITIVES


class _LanesType(types.Type):
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(name=f"Lanes({dtype})")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: _LanesType) -> None:
        super().__init__(manager, lanes, ir.VectorType(ir.IntType(lanes.dtype.bitwidth), WIDTH))


def _define_operator(symbol: Any, emit: Callable[[Any, Any, Any], Any]) -> None:
    """Give two vectors of one type an operator."""

    def result_for(left: Any, right: Any) -> Any:
        return left if isinstance(left, _LanesType) and left == right else None

    type_callable(symbol)(lambda _context: result_for)
    lower_builtin(symbol, _LanesType, _LanesType)(lambda _context, builder, _types, values: emit(builder, *values))


def _comparison(relation: str) -> Callable[[Any, Any, Any], Any]:
    return lambda builder, left, right: builder.zext(builder.icmp_unsigned(relation, left, right), left.type)


def _define_primitive(emit: Callable[..., Any]) -> None:
    """Its annotations give the types. An `int` has 64 bits, and `Lanes` have the first argument's element."""
    _builder, *parameters = inspect.signature(emit).parameters.values()
    declared, returned = [each.annotation for each in parameters], emit.__annotations__["return"]

    def signature_for(*given: Any) -> Any:
        result = types.void if returned is None else types.int64 if returned is int else _LanesType(given[0].dtype)
        return result(*(types.int64 if kind is int else each for kind, each in zip(declared, given, strict=True)))

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        arguments = [
            context.make_array(kind)(context, builder, value) if isinstance(kind, types.Array) else value
            for kind, value in zip(signature.args, values, strict=True)
        ]
        return emit(builder, *arguments)

    vars(signature_for)["__signature__"] = inspect.Signature(parameters)  # Numba matches a call's arguments to it
    type_callable(emit)(lambda _context: signature_for)
    lower_builtin(emit, types.VarArg(types.Any))(lower)


def define_vectors() -> None:
    for name in ("add", "sub", "mul", "and_", "or_", "xor"):
        _define_operator(getattr(operator, name), getattr(ir.IRBuilder, name))
    for symbol, relation in ((operator.eq, "=="), (operator.ne, "!="), (operator.gt, ">")):
        _define_operator(symbol, _comparison(relation))
    for emit in PRIMITIVES:
        _define_primitive(emit)
