"""The entry point of the `sussed` command, which also sees that Ctrl-C always ends it with one line."""

import atexit
import contextlib
import gc
import os
import signal
import sys
from types import FrameType
from typing import NoReturn

from sussed._sentences import terminal as say


def main() -> None:
    # Imports make many objects and no garbage. Collecting them, then and again at exit, would slow a short run.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin, and nothing here uses them
    was_interrupted = False

    def interrupt(_signal: int, frame: FrameType | None) -> None:
        nonlocal was_interrupted
        was_interrupted = True
        if _is_importing(frame):  # a half-imported extension would print a traceback of its own
            _leave()
        raise KeyboardInterrupt

    def unraisable(failure: "sys.UnraisableHookArgs") -> None:
        if was_interrupted:  # it met a finaliser or a call from C, where Python would print it and carry on
            _leave()
        sys.__unraisablehook__(failure)

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)
    sys.unraisablehook = unraisable
    try:
        from sussed._ui.cli.app import run

        run()
    except KeyboardInterrupt:
        _leave()
    except Exception:
        if was_interrupted:  # a library turned it into an error of its own
            _leave()
        raise


def _is_importing(frame: FrameType | None) -> bool:
    while frame is not None and "importlib._bootstrap" not in frame.f_code.co_filename:
        frame = frame.f_back
    return frame is not None


def _leave() -> NoReturn:
    with contextlib.suppress(OSError):
        os.write(2, f"{say.interrupted()}\n".encode())
    os._exit(128 + signal.SIGINT)  # a thread may still be in the compiler, which would hold up a normal exit


if __name__ == "__main__":
    main()
