"""One text file with the licence of everything that the site holds."""

import json
from pathlib import Path

from site_parts.folder import Download, Folder, files_in
from site_parts.pins import CACHETOOLS, CHARDET, LICENCE_TEXTS, NUMPY, PYGMENTS, PYODIDE, SPYLLS, WCWIDTH
from sussed._words.languages import DATA

_PROJECT = Path(__file__).parents[2]


def add_licences(folder: Folder) -> Download:
    sections = {"sussed": (_PROJECT / "LICENSE").read_text(encoding="utf-8"), **_of_pyodide()}
    for package in (CACHETOOLS, CHARDET, NUMPY, PYGMENTS, WCWIDTH):
        for name, licence in files_in(package.path("*.dist-info/licenses")).items():
            sections[f"{package.name} {package.version}: {name}"] = licence.read_text(encoding="utf-8")
    source = "It is used unchanged. Its source is at https://github.com/zverok/spylls."
    sections[f"{SPYLLS.name} {SPYLLS.version}"] = f"{source}\n\n{SPYLLS.read(SPYLLS.notice)}"
    for licence in sorted(DATA.glob("*/LICENSE")):
        kind = "Fonts" if licence.parent.name == "shapes" else "Word lists"
        sections[f"{kind}: {licence.parent.name}"] = licence.read_text(encoding="utf-8")
    text = "\n\n".join(f"{title}\n{'=' * len(title)}\n\n{body.strip()}\n" for title, body in sections.items())
    # The byte order mark tells a browser the encoding, which a plain host does not.
    return folder.add("licences.txt", text.encode("utf-8-sig"))


def _of_pyodide() -> dict[str, str]:
    version = json.loads(PYODIDE.read(PYODIDE.notice))["version"]
    source = "It is used unchanged. Its source is at https://github.com/pyodide/pyodide, and it holds the next two."
    emscripten = _text_of("MIT").replace("<year> <copyright holders>", "the Emscripten authors")
    return {
        f"Pyodide {version}": f"{source}\n\n{_text_of(PYODIDE.licence)}",
        "Python": "Parts of its library are compiled to bytecode here. The notices of the software that it includes "
        f"are at https://docs.python.org/3/license.html.\n\n{_text_of('Python-2.0.1')}",
        "Emscripten": emscripten,
    }


def _text_of(licence: str) -> str:
    return json.loads(LICENCE_TEXTS.read(f"package/licenses/{licence}.json"))["licenseText"]
