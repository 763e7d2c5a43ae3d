"""Running kernels on one thread or many, while the caller still hears of progress, and hears Ctrl-C."""

import ctypes
import os
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sized
from dataclasses import dataclass
from typing import TypeVar

from sussed._errors import whole_number

Task = TypeVar("Task")
Action = Callable[[], None]

_SECONDS_PER_TICK = 0.1
_MOST_THREADS = 1024


def nothing() -> None:
    pass


def thread_count(threads: int | None) -> int:
    """The number of threads asked for; by default, the cores this process may use."""
    if threads is None:
        affinity = getattr(os, "sched_getaffinity", None)
        return len(affinity(0)) if affinity else os.cpu_count() or 1
    return whole_number("threads", threads, 1, _MOST_THREADS)


@dataclass(frozen=True)
class Runner:
    """`tick` is called on the caller's thread, now and then and at the end. It may raise to stop the work."""

    threads: int = 1
    tick: Action = nothing

    def run(self, work: Callable[[Task], None], tasks: Iterable[Task], abort: Action = nothing) -> None:
        """Do the tasks, drawn in order and as late as possible. Work for one thread starts no other.

        On an error or Ctrl-C no further task starts, and `abort` tells those under way on other threads to end.
        """
        threads = self.threads_for(tasks)
        if threads > 1:
            self._run_on_threads(work, iter(tasks), threads, abort)
        else:
            tick = now_and_then(self.tick)
            for task in tasks:
                work(task)
                tick()
        self.tick()

    def threads_for(self, tasks: Iterable[Task]) -> int:
        """No more than there are tasks, if their number is known."""
        return min(self.threads, len(tasks)) if isinstance(tasks, Sized) else self.threads

    def _run_on_threads(self, work: Callable[[Task], None], tasks: Iterator[Task], threads: int, abort: Action) -> None:
        drawing = threading.Lock()
        failures: list[BaseException] = []
        finished = threading.Semaphore(0)

        def serve() -> None:
            try:
                while not failures:
                    with drawing:
                        task = next(tasks, None)
                    if task is None:
                        break
                    work(task)
            except BaseException as failure:
                failures.append(failure)
            finally:
                finished.release()

        try:
            for _ in range(threads):
                threading.Thread(target=serve, daemon=True).start()
            for _ in range(threads):
                while not finished.acquire(timeout=_SECONDS_PER_TICK):
                    self.tick()
                if failures:
                    raise failures[0]
        except BaseException as failure:
            # The other threads are not waited for: one may be deep in the compiler, which cannot be interrupted.
            failures.append(failure)
            abort()
            raise


def now_and_then(action: Action) -> Action:
    """A function that does the action only if it has not been done for a tenth of a second."""
    due = time.monotonic() + _SECONDS_PER_TICK

    def if_due() -> None:
        nonlocal due
        if time.monotonic() >= due:
            action()
            due = time.monotonic() + _SECONDS_PER_TICK

    return if_due


class Callback:
    """A C function, at `address`, by which a long kernel on the caller's own thread lets Python tick.

    An exception cannot pass through machine code. So it is kept as `failure`, and `abort` ends the kernel.
    """

    def __init__(self, tick: Action, abort: Action) -> None:
        self.failure: BaseException | None = None
        calls = self._calls(now_and_then(tick), abort)
        next(calls)
        self.call = ctypes.CFUNCTYPE(None)(calls.__next__)
        self.address = ctypes.cast(self.call, ctypes.c_void_p).value or 0

    def _calls(self, tick: Action, abort: Action) -> Iterator[None]:
        """Python raises a pending Ctrl-C as soon as it runs any code.

        A function would get it before reaching its `try`. A generator resumes inside the `try`, and so catches it.
        """
        try:
            while True:
                yield
                tick()
        except GeneratorExit:
            return
        except BaseException as failure:
            self.failure = failure
            abort()
        while True:
            yield
