"""Reading and replacing users' files, with errors that name them."""

import contextlib
import csv
import io
import os
import shutil
import uuid
from collections.abc import Iterable, Iterator
from pathlib import Path

from sussed._errors import InputError

PathLike = str | os.PathLike[str]

LARGEST_FILE = 64 << 20

_FORMULA_SIGNS = "=+-@'"


def read_bytes(path: PathLike) -> bytes:
    """The whole file."""
    with named(path, "read"), Path(path).open("rb") as file:
        content = file.read(LARGEST_FILE + 1)
    if len(content) > LARGEST_FILE:
        raise InputError(f"{path} is larger than the limit of {LARGEST_FILE >> 20} MB")
    return content


def read_text(path: PathLike) -> str:
    """The whole of a Unicode file, with or without a byte-order mark."""
    content = read_bytes(path)
    try:
        return content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: not UTF-8 text; save the file as UTF-8") from None


def require_writable(path: PathLike) -> None:
    """Fail now if the file could not be written, rather than after long work."""
    with named(path, "write"):
        if not _is_device(path):
            with _draft(path) as draft:
                draft.touch()


def write_file(path: PathLike, content: str | bytes) -> None:
    """Write a file in one step, so that a failure leaves the old one whole. Text becomes UTF-8."""
    data = content.encode("utf-8") if isinstance(content, str) else content
    with named(path, "write"):
        if _is_device(path):
            Path(path).write_bytes(data)
            return
        with _draft(path) as draft:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if Path(path).exists():
                shutil.copymode(path, draft)
            draft.replace(Path(path).resolve())


def spreadsheet_text(rows: Iterable[Iterable[str]], delimiter: str = ",") -> str:
    """Rows as CSV or TSV. A cell that a spreadsheet would run as a formula gets a leading apostrophe."""
    text = io.StringIO()
    safe = (["'" + cell if cell[0] in _FORMULA_SIGNS else cell for cell in row] for row in rows)
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(safe)
    return text.getvalue()


def _is_device(path: PathLike) -> bool:
    """A terminal or a pipe is written to, never replaced."""
    return Path(path).exists() and not Path(path).is_file()


@contextlib.contextmanager
def _draft(path: PathLike) -> Iterator[Path]:
    draft = Path(path).resolve().with_name(f".sussed-{uuid.uuid4().hex}.tmp")
    try:
        yield draft
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


@contextlib.contextmanager
def named(path: PathLike, action: str) -> Iterator[None]:
    """Turn the system's errors into ones that name the file."""
    try:
        if Path(path).is_dir():
            raise InputError(f"cannot {action} {path}: it is a folder")
        yield
    except OSError as error:
        raise InputError(f"cannot {action} {path}: {error.strerror or error}") from None
