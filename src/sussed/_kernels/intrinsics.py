"""The primitives, written out as LLVM instructions. primitives.py says what each does.

The instructions are LLVM's generic ones, so they become AVX-512, AVX2, NEON or WebAssembly's SIMD as the target
allows. Each intrinsic is given the types of its arguments, and returns its signature and a function that emits its
code.
"""

import operator
from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from sussed._kernels.arrays import WIDTH
from sussed._kernels.batcher import Network, merging, sorting
from sussed._kernels.native import processor
from sussed._kernels.primitives import GROUP

_IS_GENERIC_TARGET = numba.config.CPU_NAME == "generic"  # the site's build sets this, to compile for WebAssembly
_FEATURES = [] if _IS_GENERIC_TARGET else processor()[1].split(",")
_REGISTER_BYTES = 64 if "+avx512bw" in _FEATURES else 32 if "+avx2" in _FEATURES else 16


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
_define(operator.or_, ir.IRBuilder.or_)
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


@intrinsic
def load(_typing: Any, source: Any, row: Any, column: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, signature, values), align=1)

    return _LanesType(source.dtype)(source, types.intp, types.intp), emit


@intrinsic
def store(_typing: Any, target: Any, row: Any, column: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(values[3], _address(context, builder, signature, values), align=1)

    return types.void(target, types.intp, types.intp, _LanesType(target.dtype)), emit


def _row_address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, values[0])
    vector = context.get_value_type(_LanesType(signature.args[0].dtype))
    return builder.gep(builder.bitcast(array.data, vector.as_pointer()), [values[1]])


@intrinsic
def get(_typing: Any, rows: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_row_address(context, builder, signature, values), align=1)

    return _LanesType(rows.dtype)(rows, types.intp), emit


@intrinsic
def put(_typing: Any, rows: Any, row: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(values[2], _row_address(context, builder, signature, values), align=1)

    return types.void(rows, types.intp, _LanesType(rows.dtype)), emit


@intrinsic
def prefetch(_typing: Any, source: Any, row: Any, column: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        address = builder.bitcast(_address(context, builder, signature, values), cgutils.voidptr_t)
        read, second_level, data = (cgutils.int32_t(flag) for flag in (0, 2, 1))
        _call(builder, "llvm.prefetch.p0", ir.VoidType(), address, read, second_level, data)

    return types.void(source, types.intp, types.intp), emit


@intrinsic
def splat(_typing: Any, like: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        blank = ir.Constant(context.get_value_type(signature.return_type), None)
        first = builder.insert_element(blank, values[1], cgutils.int32_t(0))
        return builder.shuffle_vector(first, blank, ir.Constant(ir.VectorType(cgutils.int32_t, WIDTH), None))

    return _LanesType(like.dtype)(like, like.dtype), emit


@intrinsic
def largest(_typing: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        name = f"llvm.vector.reduce.umax.v{WIDTH}i{lanes.dtype.bitwidth}"
        return builder.zext(_call(builder, name, values[0].type.element, values[0]), ir.IntType(64))

    return types.int64(lanes), emit


@intrinsic
def to_bits(_typing: Any, lanes: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        nonzero = builder.icmp_unsigned("!=", values[0], ir.Constant(values[0].type, None))
        return builder.bitcast(nonzero, ir.IntType(WIDTH))

    return types.int64(lanes), emit


def _booleans_from_bits(builder: Any, bits: Any) -> Any:
    if not _IS_GENERIC_TARGET:
        return builder.bitcast(bits, ir.VectorType(ir.IntType(1), WIDTH))
    # For WebAssembly, LLVM would do that cast a lane at a time. So each lane gets its byte, and tests its bit in it.
    eight_bytes = builder.bitcast(bits, ir.VectorType(ir.IntType(8), 8))
    byte_of_lane = ir.Constant(ir.VectorType(cgutils.int32_t, WIDTH), [lane // 8 for lane in range(WIDTH)])
    spread = builder.shuffle_vector(eight_bytes, eight_bytes, byte_of_lane)
    bit_of_lane = ir.Constant(spread.type, [1 << (lane % 8) for lane in range(WIDTH)])
    return builder.icmp_unsigned("==", builder.and_(spread, bit_of_lane), bit_of_lane)


@intrinsic
def keep(_typing: Any, lanes: Any, bits: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.select(_booleans_from_bits(builder, values[1]), values[0], ir.Constant(values[0].type, None))

    return lanes(lanes, types.int64), emit


@intrinsic
def lowest_bit(_typing: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _c, builder, _s, values: builder.cttz(values[0], cgutils.false_bit)


@intrinsic
def count_bits(_typing: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _c, builder, _s, values: builder.ctpop(values[0])


def _group(context: Any, builder: Any, kind: Any, rows: Any, first: Any, lane: Any) -> list[Any]:
    """The addresses of one slice of a group's rows, in a matrix that is one vector wide."""
    data, bits = context.make_array(kind)(context, builder, rows).data, kind.dtype.bitwidth
    register = ir.VectorType(ir.IntType(bits), 8 * _REGISTER_BYTES // bits)
    addresses = []
    for offset in range(GROUP):
        row = builder.add(first, first.type(offset))
        cell = builder.add(builder.mul(row, first.type(WIDTH)), lane)
        addresses.append(builder.bitcast(builder.gep(data, [cell]), register.as_pointer()))
    return addresses


def _apply(builder: Any, network: Network, sources: list[Any], targets: list[Any]) -> None:
    held = [builder.load(source, align=1) for source in sources]
    for low, high in network:
        first, second = held[low], held[high]
        ordered = builder.icmp_unsigned("<", first, second)
        held[low], held[high] = builder.select(ordered, first, second), builder.select(ordered, second, first)
        if _REGISTER_BYTES == 64:  # Intel cores have one port for 512-bit minima and maxima, and a second for this
            held[high] = builder.xor(builder.xor(first, second), held[low])
    for vector, target in zip(held, targets, strict=True):
        builder.store(vector, target, align=1)


@intrinsic
def slice_lanes(_typing: Any, rows: Any) -> Any:
    count = 8 * _REGISTER_BYTES // rows.dtype.bitwidth
    return types.int64(rows), lambda *_: ir.IntType(64)(count)


@intrinsic
def sort_group(_typing: Any, rows: Any, first: Any, lane: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        group = _group(context, builder, rows, *values)
        _apply(builder, sorting(list(range(GROUP))), group, group)

    return types.void(rows, types.intp, types.intp), emit


@intrinsic
def merge_groups(_typing: Any, rows: Any, low: Any, high: Any, lane: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        both = [at for first in values[1:3] for at in _group(context, builder, rows, values[0], first, values[3])]
        _apply(builder, merging(list(range(GROUP)), list(range(GROUP, 2 * GROUP))), both, both)

    return types.void(rows, types.intp, types.intp, types.intp), emit


def _cell(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.gep(context.make_array(signature.args[0])(context, builder, values[0]).data, [values[1]])


@intrinsic
def read(_typing: Any, array: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        cell = _cell(context, builder, signature, values)
        return builder.load_atomic(cell, "acquire", array.dtype.bitwidth // 8, typ=context.get_value_type(array.dtype))

    return array.dtype(array, types.intp), emit


@intrinsic
def publish(_typing: Any, array: Any, index: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.atomic_rmw("xchg", _cell(context, builder, signature, values), values[2], "release")

    return types.void(array, types.intp, array.dtype), emit


@intrinsic
def claim(_typing: Any, array: Any, index: Any, amount: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.atomic_rmw("add", _cell(context, builder, signature, values), values[2], "monotonic")

    return array.dtype(array, types.intp, array.dtype), emit


@intrinsic
def lift(_typing: Any, array: Any, index: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.atomic_rmw("max", _cell(context, builder, signature, values), values[2], "release")

    return types.void(array, types.intp, array.dtype), emit


@intrinsic
def call_back(_typing: Any, address: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        builder.call(builder.inttoptr(values[0], ir.FunctionType(ir.VoidType(), []).as_pointer()), [])

    return types.void(types.int64), emit
