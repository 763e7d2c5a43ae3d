"""The standard streams: results on one, notices and progress on the other, alike in every locale and pipe."""

import contextlib
import errno
import functools
import io
import json
import logging
import os
import re
import sys
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, TextIO, cast

from rich.console import Console, RenderableType
from rich.text import Text

from sussed._errors import InputError, Message
from sussed._results import Progress, Watcher
from sussed._sentences import terminal as say

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_QUIET_SECONDS = 0.5
_READER_LEFT = (errno.EPIPE, errno.EINVAL)  # Windows says the second of a closed pipe


def show_library_notices() -> None:
    log = logging.getLogger("sussed")
    log.setLevel(logging.INFO)
    log.addHandler(_Notices())


def flag(option: str) -> str:
    """What the command line calls one of the library's options."""
    return "--" + option.removesuffix("_").replace("_", "-")


@functools.cache
def console(*, stderr: bool = False) -> Console:
    """Users' text is never read as markup or emoji codes."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def has_colour() -> bool:
    return console().color_system is not None and not console().no_color


def plain(text: str, style: str = "") -> Text:
    """Text whose control characters cannot reach the terminal."""
    return Text(_CONTROL.sub(lambda found: ascii(found[0])[1:-1], text), style)


def show(*items: RenderableType) -> None:
    """Print results. A terminal gets long lines broken between words, and a pipe gets them whole."""
    for item in items:
        is_left_whole = isinstance(item, str | Text) and not console().file.isatty()
        console().print(plain(item) if isinstance(item, str) else item, soft_wrap=is_left_whole)


def show_json(result: Mapping[str, object]) -> None:
    """One JSON object, in ASCII so that it reads the same in every encoding."""
    print(json.dumps(result), flush=True)


def ask(prompt: str, *, echo: bool = True) -> str:
    """A line from the user. Piped input is echoed, so that the output reads as the dialogue it was."""
    is_typed = require_input().isatty()
    if is_typed:
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  (gives `input` its arrow keys)
    line = input(f"{prompt} > ").replace("\N{IDEOGRAPHIC SPACE}", " ").strip()
    if echo and not is_typed:
        show(line)
    return line


def notice(message: str, style: str = "yellow") -> None:
    console(stderr=True).print(plain(message, style), soft_wrap=not console(stderr=True).file.isatty())


def not_used(option: str, cause: str) -> None:
    notice(say.not_used(option=option, cause=cause))


@contextlib.contextmanager
def progress_bar(label: str) -> Iterator[Watcher]:
    """A bar on standard error, if that is a terminal and the work turns out to be long."""
    screen = console(stderr=True)
    if not screen.is_interactive:
        yield lambda _: None
        return
    from rich import progress

    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(bar_width=12),
        progress.TextColumn("{task.fields[status]}", markup=False),
        progress.TimeElapsedColumn(),
        console=screen,
        transient=True,
        redirect_stdout=False,
    )
    task, started = bar.add_task(label, total=None, status=""), time.monotonic()

    def watch(state: Progress) -> None:
        bar.update(task, completed=state.done, total=state.total, status=_status(state))
        if time.monotonic() - started > _QUIET_SECONDS:
            bar.start()

    try:
        yield watch
    finally:
        if bar.live.is_started:
            bar.stop()


def _status(state: Progress) -> str:
    """A player meets only a count of games. The rest is for researchers."""
    if state.unit == "games":
        return say.games_played(done=state.done, count=state.total)
    best = f", best {state.best}" if state.best else ""
    bounds = f", optimum {state.lower_bound} to {state.upper_bound}" if state.lower_bound and state.upper_bound else ""
    return f"{state.done:,}/{state.total:,} {state.unit}{best}{bounds}"


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        text = record.msg.worded(flag) if isinstance(record.msg, Message) else record.getMessage()
        notice(text, "dim" if record.levelno < logging.WARNING else "yellow")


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
