"""Doing a search's units on a Dask cluster. Each unit carries the best bounds known when it was handed out."""

import contextlib
import itertools
import logging
import queue
import threading
import time
import uuid
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import distributed

from sussed._errors import InputError, quote
from sussed._exact.units import Job, LocalWorkers, Outcome, Unit

_CONNECT_SECONDS = 10
_POLL_SECONDS = 0.1
_COUNT_SECONDS = 2
_AHEAD = 2  # batches per worker thread, so that none waits for the network

_log = logging.getLogger("sussed")

# In a worker's process: the table and cache of the latest jobs, which all its threads share.
_workers: dict[str, LocalWorkers] = {}
_building = threading.Lock()
_MOST_JOBS = 2


@contextlib.contextmanager
def cluster(address: str, job: Job) -> Iterator["Cluster"]:
    """The workers of this scheduler, for as long as the block runs."""
    try:
        client: Any = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError):
        raise InputError(
            f"no Dask scheduler answers at {quote(address)}; `dask scheduler` starts one and prints its address",
            "cluster_failed",
        ) from None
    workers = Cluster(client, job)
    try:
        yield workers
    finally:
        with contextlib.suppress(Exception):  # the cluster may be gone, and the result stands without it
            client.run(_forget, workers.name, callback_timeout=1)
        with contextlib.suppress(Exception):
            client.close(timeout=1)


class Cluster:
    """Dask hands a lost worker's units to the others, and a unit done twice gives the same facts."""

    def __init__(self, client: Any, job: Job) -> None:
        self.name, self._client = uuid.uuid4().hex, client
        # A task and not scattered data, so that Dask can make it again when the worker that held it is lost.
        self._job = client.submit(Job, *job, key=f"job-{self.name}")
        self._threads, self._counted_at = -1, -float("inf")

    @property
    def is_working(self) -> bool:
        return self._threads > 0

    def run(
        self, units: Iterable[Unit], done: Callable[[Unit, Outcome], None], tick: Callable[[], None], batch: int = 1
    ) -> None:
        waiting, finished = iter(units), queue.SimpleQueue[Any]()
        under_way: dict[Any, list[Unit]] = {}
        ticked_at = time.monotonic()
        while True:
            with self._named():
                while len(under_way) < self._room() and (some := list(itertools.islice(waiting, batch))):
                    future = self._client.submit(_do, self.name, self._job, some, pure=False)
                    under_way[future] = some
                    future.add_done_callback(finished.put)
            if not under_way:
                return tick()
            with contextlib.suppress(queue.Empty):
                future = finished.get(timeout=_POLL_SECONDS)
                with self._named():
                    outcomes = future.result()
                for unit, outcome in zip(under_way.pop(future), outcomes, strict=True):
                    done(unit, outcome)
            if time.monotonic() - ticked_at > _POLL_SECONDS:
                ticked_at = time.monotonic()
                tick()

    def _room(self) -> int:
        """Workers may come and go."""
        if time.monotonic() - self._counted_at > _COUNT_SECONDS:
            threads = sum(self._client.nthreads().values())
            if not threads and self._threads:
                _log.warning("The cluster has no workers; waiting for `dask worker` to join.")
            self._threads, self._counted_at = threads, time.monotonic()
        return _AHEAD * max(1, self._threads)

    @contextlib.contextmanager
    def _named(self) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except Exception as error:
            raise InputError(
                f"the cluster failed ({type(error).__name__}: {str(error).strip()[:200]}); its scheduler and "
                "workers must stay up, with this version of sussed installed",
                "cluster_failed",
            ) from None


def _do(name: str, job: Job, units: list[Unit]) -> list[Outcome]:
    with _building:
        if name not in _workers:
            for stale in list(_workers)[: 1 - _MOST_JOBS]:
                del _workers[stale]
            _workers[name] = LocalWorkers(job, threads=1)
        worker = _workers[name]
    return [worker.do(unit) for unit in units]


def _forget(name: str) -> None:
    if worker := _workers.pop(name, None):
        worker.engine.stop()
