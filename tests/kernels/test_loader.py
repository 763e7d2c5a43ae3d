import ast
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

import sussed as package
from sussed import InputError, Position, evaluate, review, solve, suggest
from sussed._kernels import native
from sussed._kernels.arrays import Floats
from sussed._kernels.compiler import require_linkable
from sussed._kernels.signatures import kernel
from sussed._kernels.table import fill_table

# It needs two small kernels, so compiling takes only a moment.
QUICK = ["suggest", "crane:bbybg", "--strategy", "minimax", "--json"]
NOTICE = "Compiling code for this kind of work"


@kernel
def weighted_sum(values: Floats, weight: float, count: int) -> tuple[float, int]:
    total = 0.0
    for index in range(count):
        total += weight * values[index]
    return total, count


@kernel
def chatty(count: int) -> None:
    print(count)


def test_arguments_and_results_pass_through_the_cells():
    assert weighted_sum(np.arange(5.0), 0.5, 4) == (3.0, 4)
    assert weighted_sum.given(np.arange(5.0))(2.0, 5) == (20.0, 5)
    for wrong in (np.arange(5), np.arange(10.0)[::2], np.zeros((2, 2))):
        with pytest.raises(TypeError, match="contiguous array"):
            weighted_sum(wrong, 1.0, 1)


def test_a_kernel_that_needs_python_is_never_saved():
    with pytest.raises(InputError, match=r"the kernel chatty cannot be built .* a later run would not have") as failure:
        chatty(1)
    assert failure.value.code == "setup"


@pytest.mark.parametrize("broken", ["numba", "llvmlite"])
def test_a_compiler_that_cannot_be_imported_is_named(sussed, tmp_path, broken):
    (tmp_path / f"{broken}.py").write_text(f"raise ImportError('{broken} needs another NumPy')", encoding="utf-8")
    result = sussed(*QUICK[:-1], PYTHONPATH=str(tmp_path), NUMBA_CACHE_DIR=str(tmp_path / "cache"), status=2)
    assert f"cannot be built on this machine ({broken} needs another NumPy)" in " ".join(result.stderr.split())


def test_a_systems_own_library_calls_are_allowed_only_there():
    require_linkable(["memset", "memset_pattern16", "llvm.ctpop.i64"], "x86_64-apple-darwin22.6.0")
    with pytest.raises(RuntimeError, match="it needs memset_pattern16,"):
        require_linkable(["memset", "memset_pattern16"], "x86_64-pc-windows-msvc")


def test_saved_code_runs_without_numba_and_heals_when_damaged(sussed, tmp_path):
    def run():
        return sussed(*QUICK, NUMBA_CACHE_DIR=str(tmp_path / "cache"), PYTHONPROFILEIMPORTTIME="1")

    first, warm = run(), run()
    emptied, cut = sorted((tmp_path / "cache").rglob("*.bin"))
    emptied.write_bytes(b"")
    cut.write_bytes(cut.read_bytes()[:-100])
    healing, healed = run(), run()
    assert first.json == warm.json == healing.json == healed.json
    assert [each.stderr.count(NOTICE) for each in (first, warm, healing, healed)] == [1, 0, 1, 0]
    assert [" numba" in each.stderr for each in (first, warm, healing, healed)] == [True, False, True, False]


def test_a_kernel_that_is_compiled_ahead_is_waited_for_and_not_compiled_again(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(native, "_helpers", {})
    monkeypatch.setattr(native, "_compile_and_save", lambda *_: pytest.fail("it was compiled here"))
    native.compile_ahead([fill_table], np.dtype(np.uint8))
    assert native.load(fill_table, np.dtype(np.uint8))
    native._helpers.clear()
    native.compile_ahead([fill_table], np.dtype(np.uint8))
    assert not native._helpers


def test_a_file_with_another_kernels_code_is_not_run(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    compiled = native._compile_and_save(weighted_sum, np.dtype(np.uint8), "own.bin")
    [own] = tmp_path.rglob("own.bin")
    own.with_name("other.bin").write_bytes(own.read_bytes())
    assert (native._read("own.bin"), native._read("other.bin")) == (compiled, None)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot suspend a process by a signal")
def test_nobody_waits_for_a_process_that_is_suspended_while_it_compiles(sussed, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    with subprocess.Popen([sys.executable, "-m", "sussed", *QUICK], stderr=subprocess.PIPE, text=True) as suspended:
        try:
            assert NOTICE in suspended.stderr.readline()
            suspended.send_signal(signal.SIGSTOP)
            assert sussed(*QUICK).json["suggestions"]
        finally:
            suspended.kill()


def test_a_disabled_jit_is_named(sussed):
    assert sussed(*QUICK, NUMBA_DISABLE_JIT="1", status=2).stderr.startswith("sussed: NUMBA_DISABLE_JIT is set")


def test_work_for_one_thread_starts_none(middling, monkeypatch, tmp_path):
    expected = solve(middling, threads=2)
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("a thread was started"))
    assert solve(middling, threads=1, proof=tmp_path / "proof") == expected
    assert evaluate(middling, "within-three", threads=1).games == expected.games
    assert review(middling, middling.candidates[:2], threads=1).won
    assert suggest(middling, "entropy", threads=1)


def test_one_thread_hears_ctrl_c_in_the_middle_of_a_kernel(original):
    """One bucket of this opener takes minutes, so only a call back from the kernel can report."""

    def interrupt(state):
        assert state.done == 0
        signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        solve(Position(original.lexicon), objective="within:5", opener="qajaq", threads=1, progress=interrupt)


def test_compiled_code_takes_nothing_from_a_file_that_the_loader_does_not_watch():
    root = Path(package.__file__).parent
    for path in root.rglob("*.py"):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        imports = [node for node in tree.body if isinstance(node, ast.ImportFrom) and node.module.startswith("sussed")]
        if any(name.name in ("kernel", "step", "inlined_step") for node in imports for name in node.names):
            assert path.parent.name.endswith("kernels"), path
            assert all("kernels" in node.module for node in imports), path


def test_what_a_browser_runs_imports_only_what_the_site_has():
    """native.py is left out: it is imported at the first call, and never in a browser."""
    script = """
import importlib, pkgutil, sys
before = set(sys.modules)
import sussed._service, sussed._ui.web.in_browser
for module in pkgutil.iter_modules(sussed._service.__path__, "sussed._service."):
    importlib.import_module(module.name)
print(*sorted({name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == [
        "cachetools",
        "numpy",
        "sussed",
    ]
