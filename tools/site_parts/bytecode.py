"""Runs in Pyodide. It replaces the source of each module that a game imports by its bytecode.

Compiling them would take most of the time that the page needs to start. The rest stay as source, which is smaller.
"""

import base64
import importlib
import json
import py_compile
import shutil
import sys
from pathlib import Path

STDLIB = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"


def leave_out_editions() -> None:
    """Earlier editions of the lists serve only to open stored files, which the page never does."""
    shutil.rmtree("/parts/sussed/sussed/data/editions")


def play() -> None:
    """With an own list, as the bundled ones are not here. This also shows that the solver works."""
    from sussed._ui.web.in_browser import outcome_of

    def reply(route: str, **body: object) -> dict[str, object]:
        return json.loads(outcome_of(route, json.dumps(body), print))["reply"]

    words = base64.b64encode("batch catch match patch watch cafés".encode()).decode()
    own_list = reply("lists", content=words)["own_list"]
    reply("suggest", own_list=own_list, rows=["watch:bgggg"])
    reply("drawing", own_list=own_list)
    reply("tree", own_list=own_list)
    reply("review", own_list=own_list, guesses=["watch", "match"])
    importlib.import_module("sussed._service.pictures")


def compile_imported() -> None:
    for module in list(sys.modules.values()):
        source = Path(str(getattr(module, "__file__", "")).replace(STDLIB, "/parts/stdlib"))
        if source.is_relative_to("/parts") and source.suffix == ".py" and source.exists():
            py_compile.compile(
                str(source),
                str(source.with_suffix(".pyc")),
                doraise=True,
                optimize=2,  # which drops the docstrings
                invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,  # which holds no time of day
            )
            source.unlink()


sys.dont_write_bytecode = True
sys.path += ["/parts/libraries", "/parts/sussed"]
leave_out_editions()
play()
compile_imported()
