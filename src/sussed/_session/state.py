"""The folder in which a player's games and choices are kept, and the small JSON files in it."""

import json
import os
from pathlib import Path
from typing import Any

import platformdirs

from sussed._files import read_bytes, write_file
from sussed._formats import Format


def state_folder() -> Path:
    return Path(os.environ.get("SUSSED_STATE_DIR") or platformdirs.user_state_dir("sussed"))


def read_state(path: Path, format: Format) -> dict[str, Any] | None:
    """None if there is no such file."""
    if not os.path.exists(path):  # noqa: PTH110  (Path.exists raises where the folder may not be read)
        return None
    return format.parse(read_bytes(path))


def write_state(path: Path, document: dict[str, Any]) -> None:
    write_file(path, json.dumps(document, ensure_ascii=False) + "\n")
