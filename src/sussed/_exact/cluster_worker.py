"""What runs in a Dask worker's process: taking on a job, doing its units, and dropping it when its client has gone."""

import hashlib
import itertools
import pickle
import threading
import time
from pathlib import Path
from typing import Any, Literal

import distributed

from sussed._exact.units import Job, LocalWorkers, Outcome, Unit

State = Literal["no job", "idle", "searching"]

_DECIDING_FOLDERS = ("_exact", "_game", "_kernels", "_trees", "_words")
_WATCH_SECONDS = 0.25
_KEEP_SECONDS = 60  # an idle job's cache outlasts a pause in the network, but not a killed client for long


def source_hash(package: Path) -> str:
    """A hash of the code that decides results, whatever its line endings and wherever it is installed."""
    paths = [path for folder in _DECIDING_FOLDERS for path in (package / folder).rglob("*.py")]
    digest = hashlib.sha256()
    for name in sorted(path.relative_to(package).as_posix() for path in paths):
        lines = (package / name).read_bytes().splitlines()
        digest.update(name.encode() + hashlib.sha256(b"\n".join(lines)).digest())
    return digest.hexdigest()


# Taken on import, as a process goes on running the code that it loaded even if the files are then replaced.
SOURCE_HASH = source_hash(Path(__file__).parents[1])


class _HeldJob:
    """A job with its table and cache, which all the worker's threads share."""

    def __init__(self, job: Job) -> None:
        self.asked_at = time.monotonic()
        self._job, self._is_stopped = job, False
        self._searcher: LocalWorkers | None = None
        self._building = threading.Lock()

    def do(self, units: list[Unit]) -> list[Outcome] | None:
        with self._building:  # built here and not on arrival, which would hold up the worker's event loop
            if self._searcher is None:
                self._searcher = LocalWorkers(self._job, threads=1)
        outcomes = list(itertools.takewhile(lambda _: not self._is_stopped, self._searcher.do_all(units)))
        # A stopped search settles nothing, and the client must not take its units for done.
        return None if self._is_stopped else outcomes

    def stop(self) -> None:
        self._is_stopped = True
        if self._searcher is not None:
            self._searcher.engine.stop()


# By the worker's address and the job's name, as one process may hold several workers.
_jobs: dict[tuple[str, str], _HeldJob] = {}


# `Client.run` fills in a parameter that is called `dask_worker`.
def take_job(client_hash: str, name: str, pickled_job: bytes, dask_worker: Any) -> bool:
    """False if the client's code differs. The job comes as bytes, as other code may be unable to unpickle it."""
    if client_hash != SOURCE_HASH:
        return False
    held = _HeldJob(pickle.loads(pickled_job))
    if _jobs.setdefault((dask_worker.address, name), held) is held:
        threading.Thread(target=_drop_when_unwanted, args=(name, held, dask_worker), daemon=True).start()
    return True


def state_of_job(name: str, dask_worker: Any) -> State:
    """Asking also shows that the client is still there."""
    if (held := _jobs.get((dask_worker.address, name))) is None:
        return "no job"
    held.asked_at = time.monotonic()
    return "searching" if _running_tasks(name, dask_worker) else "idle"


def do_units(name: str, units: list[Unit]) -> list[Outcome] | None:
    """None if they must be sent again. Only a worker that took the job, and so has the client's code, does any."""
    held = _jobs.get((distributed.get_worker().address, name))
    return None if held is None else held.do(units)


def drop_job(name: str, dask_worker: Any) -> None:
    if held := _jobs.pop((dask_worker.address, name), None):
        held.stop()


def _drop_when_unwanted(name: str, held: _HeldJob, worker: Any) -> None:
    """Dask cancels the tasks of a client that has gone, but it cannot interrupt one that is running."""
    while _jobs.get((worker.address, name)) is held:
        tasks = _running_tasks(name, worker)
        is_cancelled = any(task.state == "cancelled" for task in tasks)
        is_forgotten = not tasks and time.monotonic() - held.asked_at > _KEEP_SECONDS
        is_closing = worker.status in (distributed.Status.closing, distributed.Status.closed)
        if is_cancelled or is_forgotten or is_closing:
            return drop_job(name, worker)
        time.sleep(_WATCH_SECONDS)


def _running_tasks(name: str, worker: Any) -> list[Any]:
    """The key of each of a job's tasks starts with the job's name."""
    executing = worker.state.executing.copy()  # the worker's own thread changes this set
    return [task for task in executing if str(task.key).startswith(name)]
