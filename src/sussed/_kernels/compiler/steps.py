"""Translating a kernel and its steps into LLVM's language, with Numba.

Left to itself, Numba also optimises each function and writes its machine code, together with all that it calls. That
would take two thirds of the time, and only the whole kernel's code is wanted. So each step is only translated.
"""

import functools
import inspect
import itertools
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from llvmlite import binding, ir
from numba import types
from numba.core import cgutils, codegen, compiler
from numba.core.registry import cpu_target
from numba.extending import lower_builtin, type_callable

from sussed._kernels.signatures import INLINED_STEPS, STEPS, Kernel

CONTEXT = cpu_target.target_context.subtarget(enable_nrt=False)  # kernels allocate nothing, so need no runtime

_SCALARS = {int: types.int64, float: types.float64}
_numbers = itertools.count()
_translated: defaultdict[Any, dict[tuple[Any, ...], "Translated"]] = defaultdict(dict)  # by function, then by types


class Translated(codegen.JITCodeLibrary):
    """One function for one list of argument types. Numba adds its text to this, and the functions that it calls."""

    def __init__(self, name: str) -> None:
        super().__init__(CONTEXT.codegen(), f"{name}.{next(_numbers)}")
        self.signature: Any = None
        self.text = ""
        self.callees: dict[Any, None] = {}

    def add_ir_module(self, module: Any) -> None:
        """Numba names the function too late for a recursive call. So callers go through a stub that has our name."""
        [function] = (each for each in module.functions if not each.is_declaration and not each.linkage)
        stub = cgutils.get_or_insert_function(module, function.function_type, self.name)
        stub.attributes.add("alwaysinline")
        builder = ir.IRBuilder(stub.append_basic_block())
        builder.ret(builder.call(function, stub.args))
        self.text = str(module)

    def add_linking_library(self, library: Any) -> None:
        self.callees[library] = None

    def call(self, builder: Any, arguments: Sequence[Any]) -> tuple[Any, Any]:
        """Write a call of it, and return its status and its result."""
        returned, kinds = self.signature.return_type, self.signature.args
        declared = CONTEXT.call_conv.get_function_type(returned, kinds)
        callee = cgutils.get_or_insert_function(builder.module, declared, self.name)
        status, result = CONTEXT.call_conv.call_function(builder, callee, returned, kinds, arguments)
        return status, result

    def modules(self) -> Iterator[Any]:
        """Its own, and those of all that it calls, each after one that calls it."""
        found = [self]
        for library in found:
            if isinstance(library, Translated):
                found += [callee for callee in library.callees if callee not in found]
                yield binding.parse_assembly(library.text)
            else:  # one of Numba's own functions, such as `min`
                yield binding.parse_assembly(library.get_llvm_str())


def translate(called: Any, kinds: tuple[Any, ...]) -> Translated:
    """A step or a kernel. A kernel's result is declared, so it can be called while it is still being translated."""
    if kinds in _translated[called]:
        return _translated[called][kinds]
    function, returned = _function_of(called), None
    translated = Translated(function.__name__)
    if isinstance(called, Kernel):
        results = [_SCALARS[kind] for kind in called.results]
        returned = types.Tuple(results) if len(results) > 1 else next(iter(results), types.void)
        translated.signature, _translated[called][kinds] = returned(*kinds), translated
    try:
        _declare_callees(function)
        typing = cpu_target.typing_context
        result = compiler.compile_extra(typing, CONTEXT, function, kinds, returned, _flags(), {}, translated)
    except BaseException:
        _translated.clear()  # some may call this one
        raise
    translated.signature, _translated[called][kinds] = result.signature, translated
    return translated


def _function_of(called: Any) -> Callable[..., Any]:
    function: Callable[..., Any] = called.function if isinstance(called, Kernel) else called
    return function


def _flags() -> Any:
    flags = compiler.Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = flags.no_rewrites = True
    flags.nrt, flags.error_model = False, "numpy"
    return flags


def _declare_callees(function: Callable[..., Any]) -> None:
    for name in function.__code__.co_names:
        value = function.__globals__.get(name)
        if isinstance(value, Kernel) or (inspect.isfunction(value) and value in STEPS):
            _declare(value)


@functools.cache
def _declare(called: Any) -> None:
    """Let Numba call it. An argument annotated `int` gets 64 bits, so that few steps are translated twice."""
    if called in INLINED_STEPS:  # these are the marks by which Numba knows a function to copy into its caller
        called.py_func, called.targetoptions = called, {"inline": "always"}
        _declare_callees(called)
    parameters = inspect.signature(_function_of(called)).parameters.values()

    def signature_for(*given: Any) -> Any:
        pairs = zip(parameters, given, strict=True)
        kinds = tuple(_SCALARS.get(each.annotation, types.unliteral(kind)) for each, kind in pairs)
        return translate(called, kinds).signature

    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        translated = translate(called, signature.args)
        context.add_linking_libs([translated])
        status, result = translated.call(builder, arguments)
        with cgutils.if_unlikely(builder, status.is_error):
            context.call_conv.return_status_propagate(builder, status)
        return result

    vars(signature_for)["__signature__"] = inspect.Signature(list(parameters))  # Numba matches a call's arguments to it
    type_callable(called)(lambda _context: signature_for)
    lower_builtin(called, types.VarArg(types.Any))(lower)
