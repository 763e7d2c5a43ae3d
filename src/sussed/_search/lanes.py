"""A vector of 64 unsigned integers as a Numba value: one lane for each of 64 guesses.

The operations are LLVM's generic ones and name no instruction set, so they become AVX-512, AVX2
or NEON as the machine allows. `+ - * & ^` work lane by lane, and comparisons give lanes of 0 and 1.
Nothing here checks bounds: matrices come from `matrix`, padded to whole vectors.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import DTypeLike, NDArray

WIDTH = 64
_CACHE_LINE = 64

Array = NDArray[Any]
Lanes = Any  # exists only inside kernels
_primitive: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic


def padded(columns: int) -> int:
    """The least whole number of vectors that holds this many columns, in lanes."""
    return -(-columns // WIDTH) * WIDTH


def matrix(rows: int, columns: int, dtype: DTypeLike) -> Array:
    """A matrix of zeros whose rows are whole vectors that start on cache lines."""
    size = rows * padded(columns) * np.dtype(dtype).itemsize
    raw = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -raw.ctypes.data % _CACHE_LINE
    return raw[start : start + size].view(dtype).reshape(rows, padded(columns))


class _LanesType(types.Type):
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(name=f"Lanes({dtype})")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: _LanesType) -> None:
        super().__init__(manager, lanes, ir.VectorType(ir.IntType(lanes.dtype.bitwidth), WIDTH))


def _define(symbol: Any, emit: Callable[[Any, Any, Any], Any]) -> None:
    """Give two vectors of one type an operator."""

    @type_callable(symbol)
    def _typing(_context: Any) -> Any:
        return lambda left, right: left if isinstance(left, _LanesType) and left == right else None

    @lower_builtin(symbol, _LanesType, _LanesType)
    def _lowering(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return emit(builder, *values)


def _comparison(relation: str) -> Callable[[Any, Any, Any], Any]:
    return lambda builder, left, right: builder.zext(builder.icmp_unsigned(relation, left, right), left.type)


_define(operator.add, ir.IRBuilder.add)
_define(operator.sub, ir.IRBuilder.sub)
_define(operator.mul, ir.IRBuilder.mul)
_define(operator.and_, ir.IRBuilder.and_)
_define(operator.xor, ir.IRBuilder.xor)
_define(operator.eq, _comparison("=="))
_define(operator.ne, _comparison("!="))
_define(operator.gt, _comparison(">"))


def _address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    """Where the vector named by the first three arguments (matrix, row, column) starts."""
    array = context.make_array(signature.args[0])(context, builder, values[0])
    columns = builder.extract_value(array.shape, 1)
    cell = builder.gep(array.data, [builder.add(builder.mul(values[1], columns), values[2])])
    return builder.bitcast(cell, context.get_value_type(_LanesType(signature.args[0].dtype)).as_pointer())


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    declared = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, declared, name), values)


@_primitive
def load(_typing: Any, source: Any, row: Any, column: Any) -> Any:
    """The vector `source[row, column : column + WIDTH]`."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, signature, values), align=1)

    return _LanesType(source.dtype)(source, types.intp, types.intp), emit


@_primitive
def store(_typing: Any, target: Any, row: Any, column: Any, lanes: Any) -> Any:
    """Write a vector to `target[row, column : column + WIDTH]`."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(values[3], _address(context, builder, signature, values), align=1)

    return types.void(target, types.intp, types.intp, _LanesType(target.dtype)), emit


def _row_address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, values[0])
    vector = context.get_value_type(_LanesType(signature.args[0].dtype))
    return builder.gep(builder.bitcast(array.data, vector.as_pointer()), [values[1]])


@_primitive
def get(_typing: Any, rows: Any, row: Any) -> Any:
    """A row of a matrix that is one vector wide. The fixed stride makes it cheaper than `load`."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_row_address(context, builder, signature, values), align=1)

    return _LanesType(rows.dtype)(rows, types.intp), emit


@_primitive
def put(_typing: Any, rows: Any, row: Any, lanes: Any) -> Any:
    """Write a row of a matrix that is one vector wide."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(values[2], _row_address(context, builder, signature, values), align=1)

    return types.void(rows, types.intp, _LanesType(rows.dtype)), emit


@_primitive
def prefetch(_typing: Any, source: Any, row: Any, column: Any) -> Any:
    """Ask for a vector that will be loaded soon. An address past the end is harmless."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        address = builder.bitcast(_address(context, builder, signature, values), cgutils.voidptr_t)
        read, second_level, data = (cgutils.int32_t(flag) for flag in (0, 2, 1))
        _call(builder, "llvm.prefetch.p0", ir.VoidType(), address, read, second_level, data)

    return types.void(source, types.intp, types.intp), emit


@_primitive
def splat(_typing: Any, like: Any, value: Any) -> Any:
    """`value` in every lane, with the element type of the array `like`."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        blank = ir.Constant(context.get_value_type(signature.return_type), None)
        first = builder.insert_element(blank, values[1], cgutils.int32_t(0))
        return builder.shuffle_vector(first, blank, ir.Constant(ir.VectorType(cgutils.int32_t, WIDTH), None))

    return _LanesType(like.dtype)(like, like.dtype), emit


@_primitive
def largest(_typing: Any, lanes: Any) -> Any:
    """The greatest value in any lane."""

    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        name = f"llvm.vector.reduce.umax.v{WIDTH}i{lanes.dtype.bitwidth}"
        return builder.zext(_call(builder, name, values[0].type.element, values[0]), ir.IntType(64))

    return types.int64(lanes), emit


@_primitive
def to_bits(_typing: Any, lanes: Any) -> Any:
    """An integer whose bit i says whether lane i is not zero."""

    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        nonzero = builder.icmp_unsigned("!=", values[0], ir.Constant(values[0].type, None))
        return builder.bitcast(nonzero, ir.IntType(WIDTH))

    return types.int64(lanes), emit


@_primitive
def keep(_typing: Any, lanes: Any, bits: Any) -> Any:
    """The vector with every lane whose bit is clear set to zero."""

    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        chosen = builder.bitcast(values[1], ir.VectorType(ir.IntType(1), WIDTH))
        return builder.select(chosen, values[0], ir.Constant(values[0].type, None))

    return lanes(lanes, types.int64), emit


@_primitive
def lowest_bit(_typing: Any, bits: Any) -> Any:
    """The index of the lowest set bit."""
    return types.int64(types.int64), lambda _c, builder, _s, values: builder.cttz(values[0], cgutils.false_bit)


@_primitive
def count_bits(_typing: Any, bits: Any) -> Any:
    """The number of set bits."""
    return types.int64(types.int64), lambda _c, builder, _s, values: builder.ctpop(values[0])
