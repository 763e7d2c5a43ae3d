"""How compiled code reads its arguments from the block of cells that `Call` lays out.

A named tuple of several arrays stays in the block, and steps pass its address around. Numba would pass each array's
seven fields or more, which for `Search` makes 300 arguments a call: slow to compile, and slow to run.
"""

import inspect
import typing
from collections.abc import Sequence
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core.registry import cpu_target
from numba.core.typing.templates import AttributeTemplate
from numba.extending import infer_getattr, lower_getattr_generic, models, register_model

from sussed._kernels.signatures import kinds_in

_SCALARS = {int: types.int64, float: types.float64}


class _InPlace(types.Type):
    """A named tuple that stays in its cells. Kernels can read its fields by name, but cannot make or unpack one."""

    def __init__(self, name: str, fields: dict[str, Any]) -> None:
        self.fields = fields
        super().__init__(f"{name}({', '.join(map(str, fields.values()))})")

    @property
    def mangling_args(self) -> tuple[str, tuple[()]]:
        return self.name.partition("(")[0], ()


@register_model(_InPlace)
class _Address(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: _InPlace) -> None:
        super().__init__(manager, kind, ir.IntType(64).as_pointer())


@infer_getattr
class _Fields(AttributeTemplate):
    key = _InPlace

    def generic_resolve(self, kind: _InPlace, name: str) -> Any:
        return kind.fields.get(name)


@lower_getattr_generic(_InPlace)
def _read_field(_context: Any, builder: Any, kind: _InPlace, address: Any, name: str) -> Any:
    return read_cells(builder, address, list(kind.fields.values()), list(kind.fields).index(name))


def type_of(annotation: Any, lane_type: np.dtype[Any]) -> Any:
    """Numba's type for one of a kernel's parameters."""
    if annotation in _SCALARS:
        return _SCALARS[annotation]
    if typing.get_origin(annotation) is typing.Annotated:
        element, dimensions, layout = typing.get_args(annotation)[1]
        return types.Array(numba.from_dtype(np.dtype(element or lane_type)), dimensions, layout)
    fields = {name: type_of(field, lane_type) for name, field in inspect.get_annotations(annotation).items()}
    if sum(kind not in _SCALARS for kind in kinds_in([annotation])) > 1:
        return _InPlace(annotation.__name__, fields)
    return types.BaseTuple.from_types(list(fields.values()), annotation)


def read_cells(builder: Any, address: Any, kinds: Sequence[Any], index: int) -> Any:
    """Of values of these types that lie end to end from the address, the one at this index."""
    start = sum(map(_cells_in, kinds[:index]))
    if isinstance(kinds[index], _InPlace):
        return builder.gep(address, [ir.IntType(32)(start)], inbounds=True)
    packer, parts = _packer(kinds[index]), []
    for cell, part_type in enumerate(packer.argument_types, start):
        place = builder.gep(address, [ir.IntType(32)(cell)], inbounds=True)
        part = builder.load(builder.bitcast(place, part_type.as_pointer()))
        part.set_metadata("invariant.load", builder.module.add_metadata([]))  # so that a loop need not read it again
        parts.append(part)
    return packer.from_arguments(builder, parts)[0]


def _cells_in(kind: Any) -> int:
    if isinstance(kind, _InPlace):
        return sum(map(_cells_in, kind.fields.values()))
    return len(_packer(kind).argument_types)


def _packer(kind: Any) -> Any:
    """It takes a value apart into single numbers and addresses, a cell's worth each, and puts it together again."""
    return cpu_target.target_context.get_arg_packer([kind])
