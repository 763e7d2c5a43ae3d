"""Doing a search's units on a Dask cluster. Each unit carries the best bounds known when it was handed out.

The caller's thread never waits on the network, so the clock and Ctrl-C work whatever state the cluster is in.
"""

import asyncio
import contextlib
import itertools
import logging
import pickle
import threading
import time
import uuid
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Any

import distributed

from sussed._errors import InputError, quote
from sussed._exact.cluster_worker import SOURCE_HASH, do_units, drop_job, state_of_job, take_job
from sussed._exact.units import Job, Outcome, Unit, WorkersLostError
from sussed._kernels.runner import Action, now_and_then

_POLL_SECONDS = 0.1
_SILENT_SECONDS = 5  # ten missed answers, and time enough for a new worker to import sussed
_CLOSE_SECONDS = 3
_AHEAD = 2  # batches per worker thread, so that none waits for the network
_THREAD_NAME = "sussed-cluster"
_CONNECT_SECONDS = 10
_ASK_SECONDS = 0.5  # between questions to the scheduler, and to each worker
_RESEND_SECONDS = 0.05
_GOODBYE_SECONDS = 0.5
_LONGEST_REASON = 200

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


class ClusterClient:
    """All talk with the scheduler. Any call may go unanswered for ever, so each is a coroutine that can be cancelled.

    The coroutines share an event loop, and any thread may read the public fields.
    """

    def __init__(self, address: str, job: Job) -> None:
        self.address = address
        self.workers: dict[str, int] | None = None  # the threads at each address; None until connected
        self.accepted: frozenset[str] = frozenset()  # the workers that took the job
        self.refused: dict[str, str] = {}  # what is wrong with each that could not
        self.answered_at = time.monotonic()  # when the scheduler last did
        self.active_at = time.monotonic()  # when the job was last seen to move on

        self._name = f"sussed-{uuid.uuid4().hex}"
        self._pickled_job = pickle.dumps(job)
        self._dask: Any = None
        self._followers: dict[str, asyncio.Task[None]] = {}

    async def follow_cluster(self) -> None:
        """Connect, and keep the public fields up to date. It ends only with an error, or by being cancelled."""
        try:
            self._dask = distributed.Client(
                self.address, timeout=_CONNECT_SECONDS, set_as_default=False, asynchronous=True
            )
            await self._dask
        except Exception:
            cause = f"no Dask scheduler answers at {quote(self.address)}"
            raise InputError(f"{cause}; `dask scheduler` starts one and prints its address", "cluster_failed") from None
        self.active_at = time.monotonic()
        # Once it has lost the scheduler, Dask tries to connect again. That is of no use, as the workers have quit.
        while self._dask.status == "running":
            try:
                self._note_workers(await self._dask.nthreads())
            except Exception:
                break
            self.answered_at = time.monotonic()
            await asyncio.sleep(_ASK_SECONDS)
        raise self._scheduler_lost()

    async def do(self, units: list[Unit]) -> list[Outcome]:
        """Send the units until some worker finishes them. A unit done twice gives the same facts."""
        while True:
            try:
                if self.accepted and (outcomes := await self._run_task(units)) is not None:
                    self.active_at = time.monotonic()
                    return outcomes
            except distributed.KilledWorker:
                pass  # Dask blames a task for a few deaths, but machines also die of other causes
            except InputError:
                raise
            except Exception as error:
                if self._dask.status != "running":
                    raise self._scheduler_lost() from None
                advice = "its scheduler and workers must stay up, with this version of sussed installed"
                raise WorkersLostError(f"the cluster failed ({_reason(error)}); {advice}") from None
            await asyncio.sleep(_RESEND_SECONDS)

    async def close(self) -> None:
        """The result stands without the cluster, so nothing here may fail or take long."""
        for follower in self._followers.values():
            follower.cancel()
        if self.accepted:
            with contextlib.suppress(Exception):
                async with asyncio.timeout(_GOODBYE_SECONDS):
                    await self._dask.run(drop_job, self._name, workers=list(self.accepted), on_error="ignore")
        if self._dask is not None:
            with contextlib.suppress(Exception):
                await self._dask.close(timeout=_GOODBYE_SECONDS)

    async def _run_task(self, units: list[Unit]) -> list[Outcome] | None:
        allowed, key = self.accepted, f"{self._name}-{uuid.uuid4().hex}"
        future = self._dask.submit(do_units, self._name, units, key=key, workers=list(allowed))
        outcomes: asyncio.Future[list[Outcome] | None] = asyncio.ensure_future(future)
        try:
            # Dask moves a lost worker's task to another, but only among those that were allowed at the start.
            while not outcomes.done() and allowed & self.accepted:
                await asyncio.wait([outcomes], timeout=_ASK_SECONDS)
            return outcomes.result() if outcomes.done() else None
        finally:
            outcomes.cancel()
            future.release()

    def _note_workers(self, workers: dict[str, int]) -> None:
        """Each worker has a coroutine to itself, so that a frozen one holds up no other."""
        for gone in self._followers.keys() - workers.keys():
            self._followers.pop(gone).cancel()
        for new in workers.keys() - self._followers.keys():
            self._followers[new] = asyncio.create_task(self._follow_worker(new))
        self.accepted = self.accepted.intersection(workers)
        self.refused = {worker: fault for worker, fault in self.refused.items() if worker in workers}
        self.workers = workers

    async def _follow_worker(self, worker: str) -> None:
        while worker not in self.refused:
            # If the worker or the scheduler cannot be reached, `follow_cluster` finds out which has gone.
            with contextlib.suppress(Exception):
                await self._check_worker(worker)
            await asyncio.sleep(_ASK_SECONDS)

    async def _check_worker(self, worker: str) -> None:
        answer = await self._ask(worker, state_of_job, self._name)
        if answer == "no job":
            answer = await self._ask(worker, take_job, SOURCE_HASH, self._name, self._pickled_job)
        if isinstance(answer, OSError):
            return
        if isinstance(answer, Exception):
            return self._refuse(worker, f"has another version of sussed, or none ({_reason(answer)})")
        if answer is False:
            return self._refuse(worker, "has another version of sussed")
        self.accepted |= {worker}
        if answer != "idle":
            self.active_at = time.monotonic()

    async def _ask(self, worker: str, function: Callable[..., object], *arguments: object) -> object:
        """Its answer, or the error with which it failed to be reached, or to load or run the function."""
        answers = await self._dask.run(function, *arguments, workers=[worker], on_error="return")
        return answers[worker]

    def _refuse(self, worker: str, fault: str) -> None:
        self.accepted -= {worker}
        self.refused = self.refused | {worker: fault}  # a new dict, as another thread may be reading the old

    def _scheduler_lost(self) -> WorkersLostError:
        return WorkersLostError(f"the scheduler at {quote(self.address)} was lost")


class Cluster:
    """Hands out units, and tells the user what is holding them up."""

    def __init__(self, client: ClusterClient, loop: asyncio.AbstractEventLoop, following: Future[None]) -> None:
        self._client, self._loop, self._following = client, loop, following
        self._warnings: list[str] = []  # those that held at the last look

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


def _reason(error: Exception) -> str:
    text = " ".join(str(error).split())[:_LONGEST_REASON]
    is_wrapper = type(error) is Exception  # Dask's, whose text names the real error
    return text if is_wrapper else f"{type(error).__name__}: {text}"
