"""Turning a kernel into an object file that runs without Numba. It is imported only when one is needed."""

from collections.abc import Iterable
from typing import Any

import numba
import numpy as np
from llvmlite import binding, ir

from sussed._errors import InputError
from sussed._kernels.compiler.cells import read_cells, type_of
from sussed._kernels.compiler.steps import CONTEXT, Translated, translate
from sussed._kernels.compiler.vectors import define_vectors
from sussed._kernels.signatures import ENTRY, RESULT_CELLS, Kernel

# What LLVM may call by itself, as when it turns a loop into a fill. Every process has these.
_LIBRARY_CALLS = {"log", "memcpy", "memmove", "memset"}
# Likewise on one system, by a part of its triple. On Windows, one grows the stack and the other marks a use of floats.
_SYSTEM_CALLS = {"apple": {"bzero", "__bzero", "memset_pattern16"}, "windows": {"__chkstk", "_fltused"}}

define_vectors()


def require_jit() -> None:
    settings: Any = numba.config
    if settings.DISABLE_JIT:
        raise InputError("NUMBA_DISABLE_JIT is set, but sussed's kernels run only when compiled; unset it", "setup")


def object_file(kernel: Kernel[..., Any], lane_type: np.dtype[Any], machine: Any) -> bytes:
    """The kernel and all that it calls, behind one function that takes a block of cells. `machine` is LLVM's."""
    translated = translate(kernel, tuple(type_of(each, lane_type) for each in kernel.annotations))
    module = binding.parse_assembly(str(_entry(translated)))
    for part in translated.modules():
        module.link_in(part)
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name != ENTRY:
            symbol.linkage = "internal"  # so that the optimiser drops what is unused, and inlines freely
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    passes = binding.create_pass_builder(machine, binding.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    symbols = (*module.functions, *module.global_variables)
    require_linkable((symbol.name for symbol in symbols if symbol.is_declaration), machine.triple)
    return bytes(machine.emit_object(module))


def _entry(kernel: Translated) -> Any:
    """A module with one function, which reads the kernel's arguments from their cells and calls it."""
    module = CONTEXT.create_module("entry")
    entry = ir.Function(module, ir.FunctionType(ir.IntType(32), [ir.IntType(64).as_pointer()]), ENTRY)
    builder, [block] = ir.IRBuilder(entry.append_basic_block()), entry.args
    first = builder.gep(block, [ir.IntType(32)(RESULT_CELLS)])
    kinds = kernel.signature.args
    arguments = [read_cells(builder, first, kinds, index) for index in range(len(kinds))]
    status, result = kernel.call(builder, arguments)
    builder.store(result, builder.bitcast(block, result.type.as_pointer()))
    builder.ret(builder.zext(status.is_error, ir.IntType(32)))
    return module


def require_linkable(needed: Iterable[str], triple: str) -> None:
    """Linking an object that needs an unknown symbol would abort the process, now and in every later run."""
    known = _LIBRARY_CALLS.union(*(calls for system, calls in _SYSTEM_CALLS.items() if system in triple))
    if unknown := {name for name in needed if name not in known and not name.startswith("llvm.")}:
        raise RuntimeError(f"it needs {', '.join(sorted(unknown))}, which a later run would not have")
