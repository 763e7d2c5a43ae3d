"""The machine operations that kernels are built from, each with the LLVM instructions that it stands for.

`Lanes` is a vector of 64 unsigned integers, one for each of 64 guesses. On two of them `+ - * & | ^` work lane by
lane, and `== != >` give lanes of 0 and 1. Nothing checks bounds: matrices come from `matrix`, padded to whole
vectors. The instructions are LLVM's generic ones, so they become AVX-512, AVX2, NEON or WebAssembly's SIMD.
"""

import os
from collections.abc import Callable, Iterator
from typing import Any, Concatenate, cast

from sussed._kernels.arrays import WIDTH, Array
from sussed._kernels.signatures import Parameters, Returned

Lanes = Any
Network = Iterator[tuple[int, int]]  # pairs of places to put in order, one after another

GROUP = 8  # the rows that are sorted together in registers
PRIMITIVES: list[Callable[..., Any]] = []


def _primitive(emit: Callable[Concatenate[Any, Parameters], Returned]) -> Callable[Parameters, Returned]:
    """Kernels call it without the first argument. Its body runs as they are compiled, on LLVM's builder and values."""
    PRIMITIVES.append(emit)
    return cast(Callable[Parameters, Returned], emit)


@_primitive
def load(builder: Any, source: Array, row: int, column: int) -> Lanes:
    """The vector `source[row, column : column + WIDTH]`."""
    return builder.load(_address(builder, source, row, column), align=1)


@_primitive
def store(builder: Any, target: Array, row: int, column: int, lanes: Lanes) -> None:
    """Write a vector to `target[row, column : column + WIDTH]`."""
    builder.store(lanes, _address(builder, target, row, column), align=1)


@_primitive
def get(builder: Any, rows: Array, row: int) -> Lanes:
    """A row of a matrix that is one vector wide. The fixed stride makes it cheaper than `load`."""
    return builder.load(builder.gep(_vector_at(builder, rows, _int(64)(0)), [row]), align=1)


@_primitive
def put(builder: Any, rows: Array, row: int, lanes: Lanes) -> None:
    """Write a row of a matrix that is one vector wide."""
    builder.store(lanes, builder.gep(_vector_at(builder, rows, _int(64)(0)), [row]), align=1)


@_primitive
def prefetch(builder: Any, source: Array, row: int, column: int) -> None:
    """Ask for a cell that will be read soon, and those after it. An address past the end is harmless."""
    down, across = (builder.extract_value(source.strides, axis) for axis in range(2))
    offset = builder.add(builder.mul(row, down), builder.mul(column, across))
    address = builder.gep(builder.bitcast(source.data, _int(8).as_pointer()), [offset])
    for_reading, second_level, of_data = map(_int(32), (0, 2, 1))
    _call(builder, "llvm.prefetch.p0", _ir().VoidType(), address, for_reading, second_level, of_data)


@_primitive
def splat(builder: Any, like: Array, value: int) -> Lanes:
    """`value` in every lane, with the element type of the array `like`."""
    blank = _ir().VectorType(_element(like), WIDTH)(None)
    first = builder.insert_element(blank, builder.trunc(value, _element(like)), _int(32)(0))
    return builder.shuffle_vector(first, blank, _ir().VectorType(_int(32), WIDTH)(None))


@_primitive
def largest(builder: Any, lanes: Lanes) -> int:
    """The greatest value in any lane."""
    element = lanes.type.element
    return builder.zext(_call(builder, f"llvm.vector.reduce.umax.v{WIDTH}{element}", element, lanes), _int(64))


@_primitive
def to_bits(builder: Any, lanes: Lanes) -> int:
    """An integer whose bit i says whether lane i is not zero."""
    return builder.bitcast(builder.icmp_unsigned("!=", lanes, lanes.type(None)), _int(64))


@_primitive
def keep(builder: Any, lanes: Lanes, bits: int) -> Lanes:
    """The vector with every lane whose bit is clear set to zero."""
    vector = _ir().VectorType
    if not _is_generic_target():
        return builder.select(builder.bitcast(bits, vector(_int(1), WIDTH)), lanes, lanes.type(None))
    # For WebAssembly, LLVM would do that cast a lane at a time. So each lane gets its byte, and tests its bit in it.
    eight_bytes = builder.bitcast(bits, vector(_int(8), 8))
    byte_of_lane = vector(_int(32), WIDTH)([lane // 8 for lane in range(WIDTH)])
    spread = builder.shuffle_vector(eight_bytes, eight_bytes, byte_of_lane)
    bit_of_lane = spread.type([1 << (lane % 8) for lane in range(WIDTH)])
    is_set = builder.icmp_unsigned("==", builder.and_(spread, bit_of_lane), bit_of_lane)
    return builder.select(is_set, lanes, lanes.type(None))


@_primitive
def lowest_bit(builder: Any, bits: int) -> int:
    """The index of the lowest set bit."""
    return builder.cttz(bits, _int(1)(0))


@_primitive
def count_bits(builder: Any, bits: int) -> int:
    return builder.ctpop(bits)


@_primitive
def cell_bits(_builder: Any, array: Array) -> int:
    """The width of one of its cells, as a constant."""
    return _int(64)(_element(array).width)


@_primitive
def slice_lanes(_builder: Any, rows: Array) -> int:
    """How many of these rows' lanes fit in one register.

    A vector may take several registers, and a group of such vectors would not fit in them. So groups are sorted one
    slice of the lanes at a time, a register wide, and the caller loops over the slices.
    """
    return _int(64)(_register_bits() // _element(rows).width)


@_primitive
def sort_group(builder: Any, rows: Array, first: int, lane: int) -> None:
    """Sort the group of rows from `first`, every lane by itself, in the slice that starts at `lane`."""
    _apply(builder, _sorting(list(range(GROUP))), _group(builder, rows, first, lane))


@_primitive
def merge_groups(builder: Any, rows: Array, low: int, high: int, lane: int) -> None:
    """Likewise, merge two sorted groups, the lesser half into the first."""
    network = _merging(list(range(GROUP)), list(range(GROUP, 2 * GROUP)))
    _apply(builder, network, _group(builder, rows, low, lane) + _group(builder, rows, high, lane))


@_primitive
def read(builder: Any, array: Array, index: int) -> int:
    """`array[index]`, atomically. All that its writer did before `publish` is then visible."""
    cell, element = builder.gep(array.data, [index]), _element(array)
    return builder.sext(builder.load_atomic(cell, "acquire", element.width // 8, typ=element), _int(64))


@_primitive
def publish(builder: Any, array: Array, index: int, value: int) -> None:
    """Set `array[index]` atomically, after every earlier write of this thread."""
    builder.atomic_rmw("xchg", builder.gep(array.data, [index]), builder.trunc(value, _element(array)), "release")


@_primitive
def claim(builder: Any, array: Array, index: int, amount: int) -> int:
    """Add to `array[index]` atomically, and return what it held before."""
    return builder.atomic_rmw("add", builder.gep(array.data, [index]), amount, "monotonic")


@_primitive
def lift(builder: Any, array: Array, index: int, value: int) -> None:
    """Raise `array[index]` to the value atomically, unless it is higher."""
    builder.atomic_rmw("max", builder.gep(array.data, [index]), builder.trunc(value, _element(array)), "release")


@_primitive
def call_back(builder: Any, address: int) -> None:
    """Call the C function at this address, which takes and returns nothing."""
    builder.call(builder.inttoptr(address, _ir().FunctionType(_ir().VoidType(), []).as_pointer()), [])


def _ir() -> Any:
    """LLVM's types. They are imported only to compile, as that takes time and a browser has none."""
    from llvmlite import ir

    return ir


def _int(bits: int) -> Any:
    """An integer type. Calling a type gives a constant, and `None` gives zeros."""
    return _ir().IntType(bits)


def _is_generic_target() -> bool:
    return os.environ.get("NUMBA_CPU_NAME") == "generic"  # the site's build sets this, to compile for WebAssembly


def _register_bits() -> int:
    from sussed._kernels.native import processor

    features = [] if _is_generic_target() else processor()[1].split(",")
    return 512 if "+avx512bw" in features else 256 if "+avx2" in features else 128


def _element(array: Any) -> Any:
    return array.data.type.pointee


def _vector_at(builder: Any, array: Any, cell: Any, lanes: int = WIDTH) -> Any:
    """The address of the vector that starts so many cells into the array."""
    return builder.bitcast(builder.gep(array.data, [cell]), _ir().VectorType(_element(array), lanes).as_pointer())


def _address(builder: Any, matrix: Any, row: Any, column: Any) -> Any:
    return _vector_at(builder, matrix, builder.add(builder.mul(row, builder.extract_value(matrix.shape, 1)), column))


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    declared = _ir().FunctionType(result, [value.type for value in values])
    return builder.call(builder.module.declare_intrinsic(name, fnty=declared), values)


def _group(builder: Any, rows: Any, first: Any, lane: Any) -> list[Any]:
    """The addresses of one slice of a group's rows, in a matrix that is one vector wide."""
    starts = (builder.mul(builder.add(first, _int(64)(offset)), _int(64)(WIDTH)) for offset in range(GROUP))
    lanes = _register_bits() // _element(rows).width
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
        if _register_bits() == 512:  # Intel cores have one port for 512-bit minima and maxima, and a second for this
            held[high] = builder.xor(builder.xor(first, second), held[low])
    for vector, address in zip(held, addresses, strict=True):
        builder.store(vector, address, align=1)
