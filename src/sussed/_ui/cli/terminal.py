"""Standard output and standard error: results on one, notices and progress on the other."""

import contextlib
import functools
import json
import logging
import re
import time
from collections.abc import Iterator, Mapping

from rich.console import Console, RenderableType
from rich.text import Text

from sussed._errors import Message
from sussed._results import Progress, Watcher
from sussed._sentences import terminal as say
from sussed._ui.cli.streams import require_input

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_QUIET_SECONDS = 0.5


def show_library_notices() -> None:
    log = logging.getLogger("sussed")
    log.setLevel(logging.INFO)
    log.addHandler(_Notices())


def flag(option: str) -> str:
    """What the command line calls one of the library's options."""
    return "--" + option.removesuffix("_").replace("_", "-")


def with_flags(message: Message) -> str:
    return message.worded(flag)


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
    show_raw(json.dumps(result) + "\n")


def show_raw(text: str) -> None:
    """Text for a program, exactly as it is."""
    print(text, end="", flush=True)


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
        text = with_flags(record.msg) if isinstance(record.msg, Message) else record.getMessage()
        notice(text, "dim" if record.levelno < logging.WARNING else "yellow")
