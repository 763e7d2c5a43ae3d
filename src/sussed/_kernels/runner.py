"""Running kernels on all cores while the calling thread stays free to hear Ctrl-C."""

import itertools
import os
import threading
from collections.abc import Callable, Iterable
from typing import TypeVar

from sussed._errors import InputError

Task = TypeVar("Task")

_POLL_SECONDS = 0.1
_MOST_THREADS = 1024


def thread_count(threads: int | None) -> int:
    """The number of threads asked for; by default, the cores this process may use."""
    if threads is None:
        affinity = getattr(os, "sched_getaffinity", None)
        return len(affinity(0)) if affinity else os.cpu_count() or 1
    if not isinstance(threads, int) or not 1 <= threads <= _MOST_THREADS:
        raise InputError(f"threads must be a whole number from 1 to {_MOST_THREADS}, not {threads!r}")
    return threads


def run_all(
    work: Callable[[Task], None],
    tasks: Iterable[Task],
    threads: int,
    *,
    tick: Callable[[], None] = lambda: None,
    abort: Callable[[], None] = lambda: None,
) -> None:
    """Do the tasks, handed out in order, and call `tick` on this thread while they run.

    On an error or Ctrl-C no further task starts, and `abort` tells those under way to end. They are
    not waited for: one may be deep in the compiler, which cannot be interrupted.
    """
    waiting = iter(tasks)
    handing_out = threading.Lock()
    failures: list[BaseException] = []
    finished = threading.Semaphore(0)

    def serve() -> None:
        try:
            while not failures:
                with handing_out:
                    taken = list(itertools.islice(waiting, 1))
                if not taken:
                    break
                work(taken[0])
        except BaseException as failure:
            failures.append(failure)
        finally:
            finished.release()

    try:
        for _ in range(threads):
            threading.Thread(target=serve, daemon=True).start()
        for _ in range(threads):
            while not finished.acquire(timeout=_POLL_SECONDS):
                tick()
            if failures:
                raise failures[0]
    except BaseException as failure:
        failures.append(failure)
        abort()
        raise
    tick()
