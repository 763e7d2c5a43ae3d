"""The primitives, written out as LLVM instructions. primitives.py says what each does.

The instructions are LLVM's generic ones, so they become AVX-512, AVX2, NEON or WebAssembly's SIMD as the target allows.
Importing this module makes them known to Numba.
"""

import functools
import inspect
import operator
from collections.abc import Callable, Iterator
from typing import Any

import numba
from llvmlite import ir
from numba import types
from numba.core.cgutils import false_bit, get_or_insert_function, int32_t, voidptr_t
from numba.extending import lower_builtin, models, register_model, type_callable

from sussed._kernels import primitives
from sussed._kernels.arrays import WIDTH
from sussed._kernels.native import processor
from sussed._kernels.primitives import GROUP

Network = Iterator[tuple[int, int]]  # pairs of places to put in order, one after another

_INT64 = ir.IntType(64)
_IS_GENERIC_TARGET = numba.config.CPU_NAME == "generic"  # the site's build sets this, to compile for WebAssembly
_FEATURES = [] if _IS_GENERIC_TARGET else processor()[1].split(",")
_REGISTER_BITS = 512 if "+avx512bw" in _FEATURES else 256 if "+avx2" in _FEATURES else 128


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

    def result_for(left: Any, right: Any) -> Any:
        return left if isinstance(left, _LanesType) and left == right else None

    type_callable(symbol)(lambda _context: result_for)
    lower_builtin(symbol, _LanesType, _LanesType)(lambda _context, builder, _types, values: emit(builder, *values))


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


def _emits(emit: Callable[..., Any]) -> None:
    """Make this function the code of the primitive with the same name. It gets LLVM's builder, and the arguments.

    The primitive's annotations give the types. An `int` has 64 bits, and `Lanes` have the first argument's element.
    """
    primitive = getattr(primitives, emit.__name__)
    *declared, returned = inspect.get_annotations(primitive).values()

    @functools.wraps(primitive)
    def signature_for(*given: Any) -> Any:
        result = types.void if returned is None else types.int64 if returned is int else _LanesType(given[0].dtype)
        return result(*(types.int64 if kind is int else each for kind, each in zip(declared, given, strict=True)))

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        arguments = [
            context.make_array(kind)(context, builder, value) if isinstance(kind, types.Array) else value
            for kind, value in zip(signature.args, values, strict=True)
        ]
        return emit(builder, *arguments)

    type_callable(primitive)(lambda _context: signature_for)
    lower_builtin(primitive, types.VarArg(types.Any))(lower)


def _element(array: Any) -> Any:
    return array.data.type.pointee


def _vector_at(builder: Any, array: Any, cell: Any, lanes: int = WIDTH) -> Any:
    """The address of the vector that starts so many cells into the array."""
    return builder.bitcast(builder.gep(array.data, [cell]), ir.VectorType(_element(array), lanes).as_pointer())


def _address(builder: Any, matrix: Any, row: Any, column: Any) -> Any:
    return _vector_at(builder, matrix, builder.add(builder.mul(row, builder.extract_value(matrix.shape, 1)), column))


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    declared = ir.FunctionType(result, [value.type for value in values])
    return builder.call(get_or_insert_function(builder.module, declared, name), values)


@_emits
def load(builder: Any, source: Any, row: Any, column: Any) -> Any:
    return builder.load(_address(builder, source, row, column), align=1)


@_emits
def store(builder: Any, target: Any, row: Any, column: Any, lanes: Any) -> None:
    builder.store(lanes, _address(builder, target, row, column), align=1)


@_emits
def get(builder: Any, rows: Any, row: Any) -> Any:
    return builder.load(builder.gep(_vector_at(builder, rows, _INT64(0)), [row]), align=1)


@_emits
def put(builder: Any, rows: Any, row: Any, lanes: Any) -> None:
    builder.store(lanes, builder.gep(_vector_at(builder, rows, _INT64(0)), [row]), align=1)


@_emits
def prefetch(builder: Any, source: Any, row: Any, column: Any) -> None:
    address = builder.bitcast(_address(builder, source, row, column), voidptr_t)
    for_reading, second_level, of_data = int32_t(0), int32_t(2), int32_t(1)
    _call(builder, "llvm.prefetch.p0", ir.VoidType(), address, for_reading, second_level, of_data)


@_emits
def splat(builder: Any, like: Any, value: Any) -> Any:
    blank = ir.Constant(ir.VectorType(_element(like), WIDTH), None)
    first = builder.insert_element(blank, builder.trunc(value, _element(like)), int32_t(0))
    return builder.shuffle_vector(first, blank, ir.Constant(ir.VectorType(int32_t, WIDTH), None))


@_emits
def largest(builder: Any, lanes: Any) -> Any:
    element = lanes.type.element
    return builder.zext(_call(builder, f"llvm.vector.reduce.umax.v{WIDTH}{element}", element, lanes), _INT64)


@_emits
def to_bits(builder: Any, lanes: Any) -> Any:
    return builder.bitcast(builder.icmp_unsigned("!=", lanes, ir.Constant(lanes.type, None)), _INT64)


@_emits
def keep(builder: Any, lanes: Any, bits: Any) -> Any:
    return builder.select(_booleans_from_bits(builder, bits), lanes, ir.Constant(lanes.type, None))


def _booleans_from_bits(builder: Any, bits: Any) -> Any:
    if not _IS_GENERIC_TARGET:
        return builder.bitcast(bits, ir.VectorType(ir.IntType(1), WIDTH))
    # For WebAssembly, LLVM would do that cast a lane at a time. So each lane gets its byte, and tests its bit in it.
    eight_bytes = builder.bitcast(bits, ir.VectorType(ir.IntType(8), 8))
    byte_of_lane = ir.Constant(ir.VectorType(int32_t, WIDTH), [lane // 8 for lane in range(WIDTH)])
    spread = builder.shuffle_vector(eight_bytes, eight_bytes, byte_of_lane)
    bit_of_lane = ir.Constant(spread.type, [1 << (lane % 8) for lane in range(WIDTH)])
    return builder.icmp_unsigned("==", builder.and_(spread, bit_of_lane), bit_of_lane)


@_emits
def lowest_bit(builder: Any, bits: Any) -> Any:
    return builder.cttz(bits, false_bit)


@_emits
def count_bits(builder: Any, bits: Any) -> Any:
    return builder.ctpop(bits)


@_emits
def slice_lanes(_builder: Any, rows: Any) -> Any:
    return _INT64(_REGISTER_BITS // _element(rows).width)


@_emits
def sort_group(builder: Any, rows: Any, first: Any, lane: Any) -> None:
    _apply(builder, _sorting(list(range(GROUP))), _group(builder, rows, first, lane))


@_emits
def merge_groups(builder: Any, rows: Any, low: Any, high: Any, lane: Any) -> None:
    network = _merging(list(range(GROUP)), list(range(GROUP, 2 * GROUP)))
    _apply(builder, network, _group(builder, rows, low, lane) + _group(builder, rows, high, lane))


def _group(builder: Any, rows: Any, first: Any, lane: Any) -> list[Any]:
    """The addresses of one slice of a group's rows, in a matrix that is one vector wide."""
    starts = (builder.mul(builder.add(first, _INT64(offset)), _INT64(WIDTH)) for offset in range(GROUP))
    lanes = _REGISTER_BITS // _element(rows).width
    return [_vector_at(builder, rows, builder.add(start, lane), lanes) for start in starts]


def _merging(left: list[int], right: list[int]) -> Network:
    """Batcher's odd-even merge of two sorted runs, which leaves `left + right` sorted."""
    if len(left) == len(right) == 1:
        yield left[0], right[0]
    elif left and right:
        yield from _merging(left[::2], right[::2])
        yield from _merging(left[1::2], right[1::2])
        evens, odds = left[::2] + right[::2], left[1::2] + right[1::2]
        yield from ((min(pair), max(pair)) for pair in zip(odds, evens[1:], strict=False))


def _sorting(places: list[int]) -> Network:
    if half := len(places) // 2:
        yield from _sorting(places[:half])
        yield from _sorting(places[half:])
        yield from _merging(places[:half], places[half:])


def _apply(builder: Any, network: Network, addresses: list[Any]) -> None:
    held = [builder.load(address, align=1) for address in addresses]
    for low, high in network:
        first, second = held[low], held[high]
        ordered = builder.icmp_unsigned("<", first, second)
        held[low], held[high] = builder.select(ordered, first, second), builder.select(ordered, second, first)
        if _REGISTER_BITS == 512:  # Intel cores have one port for 512-bit minima and maxima, and a second for this
            held[high] = builder.xor(builder.xor(first, second), held[low])
    for vector, address in zip(held, addresses, strict=True):
        builder.store(vector, address, align=1)


@_emits
def read(builder: Any, array: Any, index: Any) -> Any:
    cell, element = builder.gep(array.data, [index]), _element(array)
    return builder.sext(builder.load_atomic(cell, "acquire", element.width // 8, typ=element), _INT64)


@_emits
def publish(builder: Any, array: Any, index: Any, value: Any) -> None:
    builder.atomic_rmw("xchg", builder.gep(array.data, [index]), builder.trunc(value, _element(array)), "release")


@_emits
def claim(builder: Any, array: Any, index: Any, amount: Any) -> Any:
    return builder.atomic_rmw("add", builder.gep(array.data, [index]), amount, "monotonic")


@_emits
def lift(builder: Any, array: Any, index: Any, value: Any) -> None:
    builder.atomic_rmw("max", builder.gep(array.data, [index]), builder.trunc(value, _element(array)), "release")


@_emits
def call_back(builder: Any, address: Any) -> None:
    builder.call(builder.inttoptr(address, ir.FunctionType(ir.VoidType(), []).as_pointer()), [])
