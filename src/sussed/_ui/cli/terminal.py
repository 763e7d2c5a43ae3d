"""Standard output and standard error: results on one, notices and progress on the other."""

import contextlib
import functools
import io
import json
import logging
import os
import re
import sys
import time
from collections.abc import Iterator, Mapping

from rich.console import Console, RenderableType
from rich.text import Text

from sussed._progress import Progress, Watcher

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_QUIET_SECONDS = 0.5


def prepare() -> None:
    """Make the streams survive any text, and show the library's notices."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    log = logging.getLogger("sussed")
    log.setLevel(logging.INFO)
    log.addHandler(_Notices())


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """The reader has had enough, as `head` does. Carry on quietly, so that the exit status stays true."""
        self.quiet = True
        os.dup2(os.open(os.devnull, os.O_WRONLY), self.file.fileno())


@functools.cache
def console(*, stderr: bool = False) -> Console:
    """Users' text is never read as markup or emoji codes."""
    return _Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def has_colour() -> bool:
    return console().color_system is not None and not console().no_color


def plain(text: str, style: str = "") -> Text:
    """Text whose control characters cannot reach the terminal."""
    return Text(_CONTROL.sub(lambda found: ascii(found[0])[1:-1], text), style)


def show(*items: RenderableType) -> None:
    """Print results. The terminal wraps plain lines, so a pipe gets them whole."""
    for item in items:
        console().print(plain(item) if isinstance(item, str) else item, soft_wrap=isinstance(item, str | Text))


def show_json(result: Mapping[str, object]) -> None:
    """One JSON object, in ASCII so that it reads the same in every encoding."""
    show_raw(json.dumps(result) + "\n")


def show_raw(text: str) -> None:
    """Text for a program, exactly as it is."""
    try:
        print(text, end="", flush=True)
    except BrokenPipeError:
        console().on_broken_pipe()


def ask(prompt: str) -> str:
    """A line from the user. Piped input is echoed, so that the output reads as the dialogue it was."""
    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  (gives `input` its arrow keys)
    line = input(prompt).strip()
    if not sys.stdin.isatty():
        show(line)
    return line


def notice(message: str, style: str = "yellow") -> None:
    console(stderr=True).print(plain(message, style), soft_wrap=True)


@contextlib.contextmanager
def progress_bar(label: str) -> Iterator[Watcher]:
    """A bar on standard error, if that is a terminal and the work turns out to be long."""
    from rich import progress

    screen = console(stderr=True)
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
        best = f", best {state.best}" if state.best else ""
        if state.lower_bound and state.upper_bound:
            best += f", optimum {state.lower_bound} to {state.upper_bound}"
        bar.update(
            task, completed=state.done, total=state.total, status=f"{state.done:,}/{state.total:,} {state.unit}{best}"
        )
        if screen.is_interactive and time.monotonic() - started > _QUIET_SECONDS:
            bar.start()

    try:
        yield watch
    finally:
        if bar.live.is_started:
            bar.stop()


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        notice(record.getMessage(), "dim" if record.levelno < logging.WARNING else "yellow")
