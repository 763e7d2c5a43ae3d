"""Packing the solver for a browser: Pyodide, Python's own library, a few packages, and sussed with its kernels."""

import gzip
import io
import json
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path
from typing import TypedDict

from site_parts.folder import Download, Folder, files_in
from site_parts.kernels import PACKAGE
from site_parts.lists import downloaded_later
from site_parts.pins import CACHETOOLS, CHARDET, NUMPY, PYGMENTS, PYODIDE, SPYLLS, WCWIDTH
from sussed._ui.web.in_browser import CHARDET_ZIP

# What a page never uses: tests, type hints, compilers' files, and the parts of NumPy that load only when asked for.
_UNUSED_IN_LIBRARIES = shutil.ignore_patterns(
    *("tests", "testing", "*_tests.*", "*.pyi", "*.dist-info"),
    *("include", "*.a", "*.pxd", "f2py", "_pyinstaller"),
    *("fft", "polynomial", "random", "lapack_lite.*", "_simd.*"),
    "_known_*",  # wcwidth's tables for particular terminals
    *("*.dic", "*.aff"),  # the dictionaries that spylls comes with
    "training_metadata.yaml",  # of chardet's models
)
# Pygments has hundreds of lexers. These modules hold those that sussed reads source files with, and what they import.
_USED_IN_PYGMENTS = (
    *("__init__", "filter", "filters/__init__", "lexer", "modeline", "plugin", "regexopt", "token", "unistring"),
    *("util", "lexers/__init__", "lexers/_mapping", "lexers/c_cpp", "lexers/css", "lexers/dotnet", "lexers/go"),
    *("lexers/html", "lexers/javascript", "lexers/jvm", "lexers/objective", "lexers/php", "lexers/python"),
    *("lexers/ruby", "lexers/rust", "lexers/scripting", "lexers/_cocoa_builtins", "lexers/_css_builtins"),
    *("lexers/_lua_builtins", "lexers/_php_builtins"),
)
_UNUSED_IN_STDLIB = (  # by how their paths start; these are the large ones
    *("pydoc", "doctest", "unittest/", "pdb.", "_pyrepl/", "_pydecimal.", "_pydatetime.", "_pyio.", "pickletools."),
    *("email/", "http/", "xml", "wsgiref/", "mailbox.", "imaplib.", "smtplib.", "multiprocessing/", "optparse."),
    *("html/parser.", "tarfile.", "argparse."),
)
_UNUSED_IN_SUSSED = shutil.ignore_patterns("__pycache__", "_locales", "cli", "window", "static", "LICENSE")


class Solver(TypedDict):
    """What static/local/worker.js starts from."""

    lock: dict[str, object]  # Pyodide's description of itself
    files: dict[str, Download]


def add_solver(folder: Folder, kernels: dict[str, bytes]) -> tuple[Solver, dict[str, Download]]:
    """The solver, and its files that are downloaded only when it asks for them, by path in its data folder."""
    pyodide = PYODIDE.folder / "package"
    with tempfile.TemporaryDirectory() as temporary:
        parts = {name: Path(temporary, name) for name in ("stdlib", "libraries", "sussed")}
        with zipfile.ZipFile(pyodide / "python_stdlib.zip") as stdlib:
            wanted = [name for name in stdlib.namelist() if not name.startswith(_UNUSED_IN_STDLIB)]
            stdlib.extractall(parts["stdlib"], wanted)
        for package in (CACHETOOLS, CHARDET, NUMPY, SPYLLS, WCWIDTH):
            shutil.copytree(package.folder, parts["libraries"], ignore=_UNUSED_IN_LIBRARIES, dirs_exist_ok=True)
        _copy_pygments(parts["libraries"] / "pygments")
        _copy_sussed(parts["sussed"] / "sussed", kernels)
        _compile_imports(pyodide, Path(temporary))
        chardet = _taken_out_as_zip(parts["libraries"] / "chardet")  # it is large, and only a user's own file needs it
        files = {name: folder.add(f"{name}.pack", _packed(part)) for name, part in parts.items()}

    files["interpreter"] = folder.add("pyodide.wasm", (pyodide / "pyodide.asm.wasm").read_bytes())
    files["loader"] = folder.add("pyodide.js", (pyodide / "pyodide.mjs").read_bytes())
    files["runtime"] = folder.add("pyodide-runtime.js", (pyodide / "pyodide.asm.mjs").read_bytes())
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return Solver(lock=lock, files=files), {CHARDET_ZIP: folder.add(f"data/{CHARDET_ZIP}", chardet)}


def _copy_pygments(target: Path) -> None:
    for module in _USED_IN_PYGMENTS:
        copy = target / f"{module}.py"
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(PYGMENTS.folder / "pygments" / f"{module}.py", copy)


def _copy_sussed(target: Path, kernels: dict[str, bytes]) -> None:
    shutil.copytree(PACKAGE, target, ignore=_UNUSED_IN_SUSSED)
    for name in downloaded_later():
        (target / "data" / name).write_bytes(b"")  # a placeholder: reading it raises NotDownloadedError
    for name, library in kernels.items():
        (target / name).parent.mkdir(exist_ok=True)
        (target / name).write_bytes(library)


def _compile_imports(pyodide: Path, parts: Path) -> None:
    """Only Pyodide's own Python can write its bytecode, so Node runs that."""
    script = Path(__file__).with_name("run_in_pyodide.js")
    python = Path(__file__).with_name("bytecode.py")
    running = subprocess.run(["node", script, pyodide, parts, python], capture_output=True, text=True, errors="replace")
    if running.returncode:
        raise SystemExit(f"{running.stderr[-3000:]}\nPyodide failed in Node.js, which must be version 20 or later.")


def _taken_out_as_zip(package: Path) -> bytes:
    """Python imports from a zip. Its entries have no date of their own, so the same files give the same bytes."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, path in files_in(package).items():
            archive.writestr(zipfile.ZipInfo(f"{package.name}/{name}"), path.read_bytes(), zipfile.ZIP_DEFLATED)
    shutil.rmtree(package)
    return content.getvalue()


def _packed(folder: Path) -> bytes:
    """In the form that static/local/worker.js reads, as Pyodide is slow to open a zip.

    The same files always give the same bytes, so that a new version of the site keeps what has not changed.
    """
    contents = {name: path.read_bytes() for name, path in files_in(folder).items()}
    index = json.dumps([(name, len(content)) for name, content in contents.items()])
    return gzip.compress(b"".join([index.encode(), b"\n", *contents.values()]), mtime=0)
