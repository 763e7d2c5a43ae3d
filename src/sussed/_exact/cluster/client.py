"""All talk with a Dask scheduler. Any call may go unanswered for ever, so each is a coroutine that can be cancelled."""

import asyncio
import contextlib
import pickle
import time
import uuid
from collections.abc import Callable
from typing import Any

import distributed

from sussed._errors import InputError, quote
from sussed._exact.cluster.worker import SOURCE_HASH, do_units, drop_job, state_of_job, take_job
from sussed._exact.units import Job, Outcome, Unit, WorkersLostError

_CONNECT_SECONDS = 10
_ASK_SECONDS = 0.5  # between questions to the scheduler, and to each worker
_POLL_SECONDS = 0.05
_GOODBYE_SECONDS = 0.5
_LONGEST_REASON = 200


class ClusterClient:
    """One job on a cluster. The coroutines share an event loop, and any thread may read the public fields."""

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
            if self.accepted and (outcomes := await self._try_once(units)) is not None:
                self.active_at = time.monotonic()
                return outcomes
            await asyncio.sleep(_POLL_SECONDS)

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

    async def _try_once(self, units: list[Unit]) -> list[Outcome] | None:
        try:
            return await self._run_task(units)
        except distributed.KilledWorker:  # Dask blames a task for a few deaths, but machines also die of other causes
            return None
        except InputError:
            raise
        except Exception as error:
            if self._dask.status != "running":
                raise self._scheduler_lost() from None
            advice = "its scheduler and workers must stay up, with this version of sussed installed"
            raise WorkersLostError(f"the cluster failed ({_reason(error)}); {advice}") from None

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
        try:
            state = await self._ask(worker, state_of_job, self._name)
            if state == "no job" and not await self._ask(worker, take_job, SOURCE_HASH, self._name, self._pickled_job):
                return self._refuse(worker, "has another version of sussed")
        except _CannotRunError as error:
            return self._refuse(worker, f"has another version of sussed, or none ({error})")
        self.accepted |= {worker}
        if state != "idle":
            self.active_at = time.monotonic()

    async def _ask(self, worker: str, function: Callable[..., object], *arguments: object) -> object:
        answers = await self._dask.run(function, *arguments, workers=[worker], on_error="return")
        answer = answers[worker]
        if isinstance(answer, OSError):
            raise answer
        if isinstance(answer, Exception):
            raise _CannotRunError(_reason(answer))
        return answer

    def _refuse(self, worker: str, fault: str) -> None:
        self.accepted -= {worker}
        self.refused = self.refused | {worker: fault}  # a new dict, as another thread may be reading the old

    def _scheduler_lost(self) -> WorkersLostError:
        return WorkersLostError(f"the scheduler at {quote(self.address)} was lost")


class _CannotRunError(Exception):
    """A worker was reached, but could not load or run a function of ours."""


def _reason(error: Exception) -> str:
    text = " ".join(str(error).split())[:_LONGEST_REASON]
    is_wrapper = type(error) is Exception  # Dask's, whose text names the real error
    return text if is_wrapper else f"{type(error).__name__}: {text}"
