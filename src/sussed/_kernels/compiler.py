"""Turning a kernel into an object file that runs without Numba. It is imported only when one is needed."""

import inspect
import operator
import typing
from collections.abc import Callable, Iterable
from types import FunctionType
from typing import Any

import numba
import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.extending import lower_builtin, models, register_model, type_callable

from sussed._errors import InputError
from sussed._kernels.arrays import WIDTH
from sussed._kernels.primitives import PRIMITIVES
from sussed._kernels.signatures import ENTRY, EXCEPTION_CELLS, INLINED_STEPS, RESULT_CELLS, STEPS, Kernel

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
    signature = returned(*(_numba_type(each, lane_type) for each in kernel.annotations))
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


def _numba_type(annotation: Any, lane_type: np.dtype[Any]) -> Any:
    if annotation in _SCALARS:
        return _SCALARS[annotation]
    if typing.get_origin(annotation) is typing.Annotated:
        element, dimensions = typing.get_args(annotation)[1]
        return types.Array(numba.from_dtype(np.dtype(element or lane_type)), dimensions, "C")
    fields = inspect.get_annotations(annotation).values()
    return types.BaseTuple.from_types([_numba_type(field, lane_type) for field in fields], annotation)


def _dispatcher(function: Callable[..., Any]) -> Any:
    """A copy of the function for Numba, in which the names of steps stand for compiled ones."""
    if function not in _dispatchers:
        names = {"__name__": function.__module__}
        inline = "always" if function in INLINED_STEPS else "never"
        _dispatchers[function] = numba.njit(inline=inline, **_OPTIONS)(FunctionType(function.__code__, names))
        for name in function.__globals__.keys() & function.__code__.co_names:
            value = function.__globals__[name]
            if isinstance(value, Kernel):
                value = _dispatcher(value.function)
            elif isinstance(value, FunctionType) and value in STEPS:
                value = _dispatcher(value)
            names[name] = value
    return _dispatchers[function]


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


for _name in ("add", "sub", "mul", "and_", "or_", "xor"):
    _define_operator(getattr(operator, _name), getattr(ir.IRBuilder, _name))
for _symbol, _relation in ((operator.eq, "=="), (operator.ne, "!="), (operator.gt, ">")):
    _define_operator(_symbol, _comparison(_relation))
for _emit in PRIMITIVES:
    _define_primitive(_emit)
