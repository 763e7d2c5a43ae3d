"""Writing text with the same bytes on every system."""

from collections.abc import Iterable
from pathlib import Path


def write_text(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")


def one_a_line(texts: Iterable[str]) -> str:
    return "".join(f"{text}\n" for text in texts)
