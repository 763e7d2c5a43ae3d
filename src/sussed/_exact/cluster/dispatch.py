"""Doing a search's units on a Dask cluster. Each unit carries the best bounds known when it was handed out.

The caller's thread never waits on the network, so the clock and Ctrl-C work whatever state the cluster is in.
"""

import asyncio
import contextlib
import itertools
import logging
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Any

from sussed._errors import quote
from sussed._exact.cluster.client import ClusterClient
from sussed._exact.units import Job, Outcome, Unit, WorkersLostError
from sussed._kernels.runner import Action, now_and_then

_POLL_SECONDS = 0.1
_SILENT_SECONDS = 5  # ten missed answers, and time enough for a new worker to import sussed
_CLOSE_SECONDS = 3
_AHEAD = 2  # batches per worker thread, so that none waits for the network
_THREAD_NAME = "sussed-cluster"

_log = logging.getLogger("sussed")


@contextlib.contextmanager
def cluster(address: str, job: Job) -> Iterator["Cluster"]:
    """The workers of this scheduler, for as long as the block runs."""
    client = ClusterClient(address, job)
    with _background_loop() as loop:
        following = asyncio.run_coroutine_threadsafe(client.follow_cluster(), loop)
        try:
            yield Cluster(client, loop, following)
        finally:
            following.cancel()
            closing = asyncio.run_coroutine_threadsafe(client.close(), loop)
            wait([closing], timeout=_CLOSE_SECONDS)


class Cluster:
    """Hands out units, and tells the user what is holding them up."""

    def __init__(self, client: ClusterClient, loop: asyncio.AbstractEventLoop, following: Future[None]) -> None:
        self._client, self._loop, self._following = client, loop, following
        self._warnings: list[str] = []  # those that held at the last look

    @property
    def is_working(self) -> bool:
        has_no_workers = self._client.workers == {}
        return not has_no_workers and time.monotonic() - self._client.active_at < _SILENT_SECONDS

    def run(self, units: Iterable[Unit], done: Callable[[Unit, Outcome], None], tick: Action, batch: int = 1) -> None:
        waiting, tick_if_due = iter(units), now_and_then(tick)
        under_way: dict[Future[list[Outcome]], list[Unit]] = {}
        try:
            while True:
                while len(under_way) < _AHEAD * self.threads and (some := list(itertools.islice(waiting, batch))):
                    under_way[asyncio.run_coroutine_threadsafe(self._client.do(some), self._loop)] = some
                is_connected = self._client.workers is not None  # a wrong address is an error even with no units
                if not under_way and is_connected:
                    return tick()
                awaited: list[Future[Any]] = [*under_way, self._following]
                wait(awaited, _POLL_SECONDS, FIRST_COMPLETED)
                for future in [future for future in under_way if future.done()]:
                    for unit, outcome in zip(under_way.pop(future), future.result(), strict=True):
                        done(unit, outcome)
                self._require_cluster()
                self._warn()
                tick_if_due()
        finally:
            for future in under_way:
                future.cancel()

    @property
    def threads(self) -> int:
        """Workers may come and go."""
        workers = self._client.workers or {}
        return max(1, sum(workers.get(worker, 0) for worker in self._client.accepted))

    def _require_cluster(self) -> None:
        if self._following.done():
            self._following.result()  # raises the error that ended it
        workers, refused = self._client.workers, self._client.refused
        if workers and workers.keys() <= refused.keys():
            worker = min(workers)
            raise WorkersLostError(
                f"no worker can be used: the one at {worker} {refused[worker]}; "
                "install the same sussed on every machine, and start the workers again"
            )

    def _warn(self) -> None:
        """Of each trouble once, when it begins."""
        warnings = list(self._troubles())
        for warning in warnings:
            if warning not in self._warnings:
                _log.warning("%s", warning)
        self._warnings = warnings

    def _troubles(self) -> Iterator[str]:
        client = self._client
        if client.accepted:  # otherwise the refusals may yet end in an error, which says the same
            for worker, fault in client.refused.items():
                yield f"The worker at {worker} is left out, as it {fault}."
        if time.monotonic() - client.answered_at >= _SILENT_SECONDS:
            yield f"The scheduler at {quote(client.address)} does not answer; waiting for it."
        elif client.workers == {}:
            yield "The cluster has no workers; waiting for `dask worker` to join."
        elif client.answered_at - client.active_at >= _SILENT_SECONDS:  # the scheduler answers, so it is not the cause
            yield "No worker is taking up the search; waiting for one."


@contextlib.contextmanager
def _background_loop() -> Iterator[asyncio.AbstractEventLoop]:
    """An event loop on a thread of its own, where Dask logs nothing: its failures are reported in our own words."""
    for name in list(logging.root.manager.loggerDict):
        if name.partition(".")[0] in ("distributed", "tornado"):
            logging.getLogger(name).addFilter(_is_from_another_thread)
    loop, finished = asyncio.new_event_loop(), asyncio.Event()
    loop.set_exception_handler(lambda _loop, _context: None)  # Dask abandons tasks when it loses a scheduler

    def serve() -> None:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:  # on leaving, it cancels whatever is still waiting
            runner.run(finished.wait())

    thread = threading.Thread(target=serve, name=_THREAD_NAME, daemon=True)
    thread.start()
    try:
        yield loop
    finally:
        loop.call_soon_threadsafe(finished.set)
        thread.join(_CLOSE_SECONDS)


def _is_from_another_thread(record: logging.LogRecord) -> bool:
    """The caller's own use of Dask is logged as ever."""
    return record.threadName != _THREAD_NAME
