"""Reading and replacing users' files, with errors that name them.

One guard keeps what a run reads from what it writes. Each file that is read is noted, and each output is named to
`guarding_outputs` before the work begins. A file that is both is refused, whichever came first.
"""

import contextlib
import itertools
import os
import shutil
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from sussed._errors import InputError, quote
from sussed._sentences import files as say

PathLike = str | os.PathLike[str]

LARGEST_FILE = 64 << 20
_COMMON_FAULTS = {FileNotFoundError: say.no_such_file, PermissionError: say.not_permitted}

_DRAFT = ".sussed-{}.tmp"
_OLD_DRAFT_SECONDS = 24 * 60 * 60
_PACKAGE = Path(__file__).resolve().parent

_inputs: set[Path] = set()
_outputs: list[PathLike] = []


def read_bytes(path: PathLike, *, protect: bool = True) -> bytes:
    """The whole file. Only sussed's own results, which a later one may replace, are read without `protect`."""
    with errors_naming(path, "read"), Path(path).open("rb") as file:
        content = file.read(LARGEST_FILE + 1)
    if protect:
        note_input(path)
    if len(content) > LARGEST_FILE:
        raise InputError(say.too_large(file=path, megabytes=LARGEST_FILE >> 20), "too_large", file=str(path))
    return content


def note_input(path: PathLike) -> None:
    """From now on, no output may replace this file."""
    _inputs.add(Path(path).resolve())
    for output in tuple(_outputs):
        _require_no_input(output)


@contextlib.contextmanager
def guarding_outputs(*results: PathLike | None, checkpoint: PathLike | None = None) -> Iterator[None]:
    """For a block that will write these files. Any that cannot or must not be written is refused before the work."""
    outputs = [path for path in (*results, checkpoint) if path is not None]
    for path in outputs:
        require_writable(path)
        _require_no_input(path)
        if path != checkpoint and _is_checkpoint(path):
            raise _cannot_write(path, say.is_a_checkpoint())
    for one, other in itertools.combinations(outputs, 2):
        if _would_be_one_file(one, other) or (takes_standard_output(one) and takes_standard_output(other)):
            raise _cannot_write(other, say.is_another_output())
    _outputs.extend(outputs)
    try:
        yield
    finally:
        for path in outputs:
            _outputs.remove(path)


def is_standard_output(path: PathLike | None) -> bool:
    return str(path) == "-"


def takes_standard_output(path: PathLike) -> bool:
    """True of -, and of the file in `--tree x > x`. A link such as /dev/stdout shares it with the report."""
    if is_standard_output(path):
        return True
    return _own_stream(path) == 1 and not _is_device(path) and not Path(path).is_symlink()


def require_path(path: object) -> None:
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"a file name must be text or a path, not {quote(path)}", "bad_argument")


def require_writable(path: PathLike) -> None:
    """Fail now if the file could not be written, rather than after long work."""
    with errors_naming(path, "write"):
        if _own_stream(path) is None and not _is_device(path):
            _require_not_read_only(Path(path))
            with _draft(Path(path).resolve().parent):
                pass


def write_file(path: PathLike, content: str | bytes) -> None:
    """Write a file in one step, so that a failure leaves the old one whole. Text becomes UTF-8.

    A terminal, a pipe, or a file that the shell opened for this process is added to, and never replaced.
    """
    data = content.encode("utf-8") if isinstance(content, str) else content
    with errors_naming(path, "write"):
        if (descriptor := _own_stream(path)) is not None:
            sys.stdout.flush()  # what was printed before comes first
            with open(descriptor, "wb", closefd=False) as stream:
                stream.write(data)
        elif _is_device(path):
            with Path(path).open("ab") as stream:
                stream.write(data)
        else:
            _replace(Path(path).resolve(), data)


@contextlib.contextmanager
def errors_naming(path: PathLike, action: Literal["read", "write"]) -> Iterator[None]:
    """Turn the system's errors into ones that name the file."""
    require_path(path)
    try:
        if Path(path).is_dir():
            raise OSError(say.is_a_folder())
        yield
    except OSError as error:
        cause = str(_COMMON_FAULTS.get(type(error)) or error.strerror or error)
        if action == "write":
            raise _cannot_write(path, cause) from None
        raise InputError(say.cannot_read(file=path, cause=cause), "cannot_read", file=str(path)) from None


def _require_no_input(output: PathLike) -> None:
    if _is_device(output) or is_standard_output(output):
        return
    path = Path(output).resolve()
    if path.exists() and (path.is_relative_to(_PACKAGE) or any(_is_same(path, each) for each in tuple(_inputs))):
        raise _cannot_write(output, say.is_being_read())


def _is_checkpoint(path: PathLike) -> bool:
    """One may hold hours of work, and its option is easily mixed up with another output's."""
    with contextlib.suppress(OSError):
        if Path(path).is_file():
            with Path(path).open("rb") as file:
                return b'"sussed-checkpoint"' in file.read(50)
    return False


def _would_be_one_file(one: PathLike, other: PathLike) -> bool:
    """Names that differ only in case count as one, since on Windows and macOS they are."""
    names = {str(Path(path).resolve()).casefold() for path in (one, other)}
    return not _is_device(one) and (len(names) == 1 or _is_same(one, other))


def _is_same(one: PathLike, other: PathLike) -> bool:
    try:
        return Path(one).samefile(other)
    except OSError:
        return False


def _cannot_write(path: PathLike, cause: str) -> InputError:
    return InputError(say.cannot_write(file=path, cause=cause), "cannot_write", file=str(path))


def _require_not_read_only(path: Path) -> None:
    """A file is replaced by renaming another, which the system allows whatever the file's own mode."""
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise OSError(say.is_read_only())


def _replace(path: Path, data: bytes) -> None:
    _require_not_read_only(path)
    _clear_old_drafts(path.parent)
    with _draft(path.parent) as draft:
        with draft.open("wb") as file:
            if path.exists():
                shutil.copymode(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


@contextlib.contextmanager
def _draft(folder: Path) -> Iterator[Path]:
    """A new, empty file, which is removed afterwards unless it was renamed."""
    draft = folder / _DRAFT.format(os.urandom(16).hex())
    draft.touch(exist_ok=False)
    try:
        yield draft
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _clear_old_drafts(folder: Path) -> None:
    """A draft is needed only for a moment, so an old one was left by a process that was killed."""
    for draft in folder.glob(_DRAFT.format("*")):
        with contextlib.suppress(OSError):
            if time.time() - draft.stat().st_mtime > _OLD_DRAFT_SECONDS:
                draft.unlink()


def _own_stream(path: PathLike) -> int | None:
    """The descriptor of standard output or standard error, if the path leads to where that goes."""
    if is_standard_output(path):
        return 1
    for descriptor in (1, 2):
        with contextlib.suppress(OSError):
            stream = os.fstat(descriptor)
            if stream.st_ino and os.path.samestat(stream, Path(path).stat()):
                return descriptor
    return None


def _is_device(path: PathLike) -> bool:
    is_descriptor = Path(path).parent in (Path("/dev/fd"), Path("/proc/self/fd"))
    return is_descriptor or (Path(path).exists() and not Path(path).is_file())
