"""Making the standard streams behave alike everywhere, whatever the locale, and whoever is at their other end."""

import errno
import io
import os
import sys
from pathlib import Path
from typing import Any, TextIO, cast

from sussed._errors import InputError
from sussed._sentences import terminal as say

_READER_LEFT = (errno.EPIPE, errno.EINVAL)  # Windows says the second of a closed pipe


def prepare_streams() -> None:
    """Pipes and files carry UTF-8. A terminal keeps its own encoding, and text that it lacks cannot stop us."""
    if sys.stderr is None:
        sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    if sys.stdout is None:
        raise InputError(say.output_closed(), "cannot_write")
    sys.stdout, sys.stderr = _prepared(sys.stdout), _prepared(sys.stderr)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding=None if sys.stdin.isatty() else "utf-8-sig", errors="replace")


def require_input() -> TextIO:
    if sys.stdin is None:
        raise InputError(say.input_closed(), "cannot_read")
    return sys.stdin


def locale_is_unicode() -> bool:
    """If it is not, whatever reads our output may garble it, so mere decoration should keep to ASCII."""
    return str(getattr(sys.stdout, "locale_encoding", sys.stdout.encoding)).lower().startswith("utf")


def _prepared(stream: TextIO) -> TextIO:
    prepared = stream if stream.isatty() else cast(TextIO, _Pipe(stream))
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    return prepared


class _Pipe:
    """A stream whose reader may have had enough, as `head` has. We carry on quietly, so the exit status stays true."""

    def __init__(self, stream: TextIO) -> None:
        self._stream, self.locale_encoding = stream, stream.encoding

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
        except OSError as error:
            self._discard_the_rest(error)
        return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._discard_the_rest(error)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def _discard_the_rest(self, error: OSError) -> None:
        if error.errno not in _READER_LEFT:
            raise error
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, self._stream.fileno())
        os.close(nowhere)
