"""Build the page that needs no server: python tools/build_site.py FOLDER

docs/site.md says how to host it. Downloads and compiled kernels are kept in the cache folder, for the next build.
"""

import argparse
import importlib.util
import multiprocessing
import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

# All that a build writes. Anything else in the folder, such as a CNAME file, is left alone.
OWN_NAMES = ("files", "manifest.webmanifest", "service-worker.js", "index.html")
LINKERS = ("wasm-ld", *(f"wasm-ld-{version}" for version in range(30, 13, -1)))  # Debian adds LLVM's version


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="where to write it; an earlier build is replaced")
    folder = parser.parse_args().folder
    linker = next(filter(None, map(shutil.which, LINKERS)), "")
    require_tools(linker)
    try:
        require_replaceable(folder)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".building-") as draft:
            build(Path(draft), linker)
            move_in(Path(draft), folder)
    except OSError as error:
        raise SystemExit(f"Cannot build in {folder}: {error.strerror or error}") from None
    except KeyboardInterrupt:
        raise SystemExit("Interrupted.") from None
    print(f'Built. To try it, run this and open http://localhost:8000\n  python3 -m http.server -d "{folder}" 8000')


def require_tools(linker: str) -> None:
    missing = []
    if not all(map(importlib.util.find_spec, ("sussed", "numba", "pip"))):
        missing.append(f"sussed itself, and pip: run `{Path(sys.executable).name} -m pip install -e .` in the clone")
    if not (shutil.which("node") and shutil.which("npm")):
        missing.append("Node.js 20 or later, with npm: `apt install nodejs npm`, `brew install node`, or nodejs.org")
    if not linker:
        missing.append("LLVM's linker wasm-ld: `apt install lld`, `brew install lld`, or `winget install LLVM.LLVM`")
    if missing:
        raise SystemExit("\n  ".join(["The build needs:", *missing]))


def require_replaceable(folder: Path) -> None:
    """Only an earlier build may be replaced. It is known by its folder of openings."""
    if folder.is_file():
        raise SystemExit(f"{folder} is a file. Choose a new or empty folder.")
    folder.mkdir(parents=True, exist_ok=True)
    taken = [name for name in OWN_NAMES if (folder / name).exists()]
    if taken and not (folder / "files" / "openings").is_dir():
        raise SystemExit(f"{folder} already has {taken[0]}, and is no earlier build. Choose a new or empty folder.")


def build(root: Path, linker: str) -> None:
    from site_parts import kernels, licences, lists, locales, page, python
    from site_parts.folder import Folder

    def workers() -> ProcessPoolExecutor:
        return ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn"))

    folder = Folder(root)
    print("Gathering Pyodide and NumPy...", flush=True)
    licence_file = licences.add_licences(folder)  # this reads the packages, so a failed download shows at once
    print("Compiling the kernels...", flush=True)
    with workers() as pool:
        libraries = kernels.compile_all(pool, linker)
    print("Packing Python, and working out the opening advice...", flush=True)
    with workers() as pool:
        packing = pool.submit(python.add_solver, folder, libraries)
        word_lists, opening_keys = lists.add_lists(folder, pool)
        translations = locales.add_locales(folder, pool, opening_keys)
        solver, downloaded_later = packing.result()
        word_lists["data"] |= downloaded_later
        page.write(folder, solver, word_lists, translations, licence_file)


def move_in(draft: Path, folder: Path) -> None:
    """The earlier build goes into the draft's folder, which is then removed."""
    for name in OWN_NAMES:
        if (folder / name).exists():
            (folder / name).rename(draft / f"old-{name}")
        (draft / name).rename(folder / name)


if __name__ == "__main__":
    main()
