"""Redraw the README's picture from a real run of the assistant: python tools/draw_assistant.py"""

import io
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

PICTURE = Path(__file__).parent.parent / "docs" / "assistant.svg"
TYPED = "crane bbbby\ntoils bbybb\n"

if __name__ == "__main__":
    terminal = {"FORCE_COLOR": "1", "COLORTERM": "truecolor", "TERM": "xterm", "COLUMNS": "72", "PYTHONUTF8": "1"}
    command = [sys.executable, "-m", "sussed"]
    with tempfile.TemporaryDirectory() as empty:
        environment = os.environ | terminal | {"SUSSED_STATE_DIR": empty}
        shown = subprocess.run(command, input=TYPED, capture_output=True, encoding="utf-8", env=environment).stdout
    console = Console(file=io.StringIO(), record=True, width=72)
    console.print(Text.from_ansi(shown[shown.index("Guess 2") : shown.index("Your game")].rstrip()))
    svg = console.export_svg(title="sussed", theme=MONOKAI, unique_id="sussed")
    PICTURE.write_text(re.sub(r"\s*@font-face \{.*?\}", "", svg, flags=re.DOTALL), encoding="utf-8", newline="\n")
