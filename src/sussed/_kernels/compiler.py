"""Turning a kernel into an object file that runs without Numba. It is imported only when one is needed."""

from collections.abc import Callable, Iterable
from types import FunctionType
from typing import Any

import numba
import numpy as np
from llvmlite import binding, ir
from numba import types

from sussed._errors import InputError
from sussed._kernels import intrinsics  # noqa: F401
from sussed._kernels.arrays import ArrayKind
from sussed._kernels.signatures import (
    ENTRY,
    EXCEPTION_CELLS,
    INLINED_STEPS,
    RESULT_CELLS,
    STEPS,
    Kernel,
    Kind,
    TupleKind,
)

# Kernels allocate nothing, so they need neither Numba's runtime (_nrt) nor its wrappers for calls from Python.
_OPTIONS: dict[str, Any] = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True, "error_model": "numpy"}
_SCALARS = {int: types.int64, float: types.float64}
# What LLVM may call by itself, as when it turns a loop into a fill. Every process has these.
_LIBRARY_CALLS = {"log", "memcpy", "memmove", "memset"}
# Likewise on one system, by a part of its triple. On Windows, one grows the stack and the other marks a use of floats.
_SYSTEM_CALLS = {"apple": {"bzero", "__bzero", "memset_pattern16"}, "windows": {"__chkstk", "_fltused"}}

_dispatchers: dict[Callable[..., Any], Any] = {}


def require_jit() -> None:
    settings: Any = numba.config
    if settings.DISABLE_JIT:
        raise InputError("NUMBA_DISABLE_JIT is set, but sussed's kernels run only when compiled; unset it", "setup")


def object_file(kernel: Kernel[..., Any], lane_type: np.dtype[Any], machine: Any) -> bytes:
    """The kernel and all that it calls, behind one function that takes a block of cells. `machine` is LLVM's."""
    results = [_SCALARS[kind] for kind in kernel.results]
    returned = types.Tuple(results) if len(results) > 1 else next(iter(results), types.void)
    signature = returned(*(_numba_type(kind, lane_type) for kind in kernel.parameters))
    dispatcher = _dispatcher(kernel.function)
    dispatcher.compile(signature)
    compiled = dispatcher.overloads[signature.args]

    module = binding.parse_assembly(compiled.library.get_llvm_str())
    module.link_in(binding.parse_assembly(str(_entry(compiled))))
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name != ENTRY:
            symbol.linkage = "internal"  # so that the optimiser drops what is unused, and inlines freely
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    passes = binding.create_pass_builder(machine, binding.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    symbols = (*module.functions, *module.global_variables)
    require_linkable((symbol.name for symbol in symbols if symbol.is_declaration), machine.triple)
    return bytes(machine.emit_object(module))


def _numba_type(kind: Kind, lane_type: np.dtype[Any]) -> Any:
    if isinstance(kind, ArrayKind):
        return types.Array(numba.from_dtype(np.dtype(kind.element or lane_type)), kind.dimensions, "C")
    if isinstance(kind, TupleKind):
        return types.BaseTuple.from_types([_numba_type(field, lane_type) for field in kind.fields], kind.container)
    return _SCALARS[kind]


def _dispatcher(function: Callable[..., Any]) -> Any:
    """A copy of the function for Numba, in which the names of steps stand for compiled ones."""
    if function not in _dispatchers:
        names = {"__name__": function.__module__}
        inline = "always" if function in INLINED_STEPS else "never"
        _dispatchers[function] = numba.njit(inline=inline, **_OPTIONS)(FunctionType(function.__code__, names))
        for name in function.__globals__.keys() & function.__code__.co_names:
            names[name] = _for_numba(function.__globals__[name])
    return _dispatchers[function]


def _for_numba(value: Any) -> Any:
    if isinstance(value, Kernel):
        return _dispatcher(value.function)
    if isinstance(value, FunctionType) and value in STEPS:
        return _dispatcher(value)
    return value


def _entry(compiled: Any) -> Any:
    """A module with one function, which reads each of the kernel's parameters from its cell and calls the kernel."""
    module = compiled.target_context.create_module("entry")
    callee = compiled.target_context.declare_function(module, compiled.fndesc)
    entry = ir.Function(module, ir.FunctionType(ir.IntType(32), [ir.IntType(64).as_pointer()]), ENTRY)
    builder = ir.IRBuilder(entry.append_basic_block())

    def cell(index: int, pointer: Any) -> Any:
        return builder.bitcast(builder.gep(entry.args[0], [ir.IntType(32)(index)]), pointer)

    result, exception, *parameters = callee.function_type.args
    first = RESULT_CELLS + EXCEPTION_CELLS
    values = [builder.load(cell(index, kind.as_pointer())) for index, kind in enumerate(parameters, first)]
    status = builder.call(callee, [cell(0, result), cell(RESULT_CELLS, exception), *values])
    failed = builder.icmp_signed(">", status, status.type(0))  # Numba's codes for a normal return are 0 and below
    builder.ret(builder.zext(failed, ir.IntType(32)))
    return module


def require_linkable(needed: Iterable[str], triple: str) -> None:
    """Linking an object that needs an unknown symbol would abort the process, now and in every later run."""
    known = _LIBRARY_CALLS.union(*(calls for system, calls in _SYSTEM_CALLS.items() if system in triple))
    if unknown := {name for name in needed if name not in known and not name.startswith("llvm.")}:
        raise RuntimeError(f"it needs {', '.join(sorted(unknown))}, which a later run would not have")
