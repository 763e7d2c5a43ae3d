"""Searches on a Dask cluster whose processes die, freeze, or have other code."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import distributed
import pytest
from processes import has_bounds, running, wait_until
from samples import FAMILIES

import sussed
from sussed import InputError, Lexicon, Position, check, openers, solve
from sussed._exact import cluster, cluster_worker
from sussed._exact.units import LocalWorkers

pytestmark = pytest.mark.slow

PACKAGE = Path(sussed.__file__).parent
LOCAL = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
WORKER = ["dask", "worker", *LOCAL, "--no-nanny", "--nthreads", 1]
ENDLESS = ["--lang", "en-original", "--opener", "qajaq", "--objective", "within:5"]  # one very long unit

freezes = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGSTOP")


class Dask:
    """A scheduler in a process of its own, and the workers and commands that use it."""

    def __init__(self, folder, stack):
        self._folder, self._stack = folder, stack
        # The first death then gives the KilledWorker that the fourth does by default.
        strict = os.environ | {"DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": "0"}
        self.scheduler = self._start("dask", "scheduler", *LOCAL, "--port", 0, "--scheduler-file", "at", env=strict)
        wait_until(lambda: (folder / "at").exists() and (folder / "at").read_text("utf-8").endswith("}"))
        self.address = json.loads((folder / "at").read_text("utf-8"))["address"]

    def worker(self, source=PACKAGE.parent):
        """A worker in a process of its own, which imports sussed from this folder."""
        return self._start(*WORKER, self.address, env=os.environ | {"PYTHONPATH": str(source)})

    def solve(self, *arguments):
        command = ["sussed", "solve", *arguments, "--scheduler", self.address, "--checkpoint", "saved", "--json"]
        return self._start(*command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8")

    def client(self):
        return distributed.Client(self.address, set_as_default=False)

    def _start(self, *arguments, stderr=subprocess.DEVNULL, **options):
        return self._stack.enter_context(running(*arguments, cwd=self._folder, stderr=stderr, **options))


@pytest.fixture
def dask(tmp_path):
    with contextlib.ExitStack() as stack:
        yield Dask(tmp_path, stack)


@pytest.fixture
def in_process():
    """A cluster that starts at once, and whose worker sees what a test patches."""
    options = {"processes": False, "protocol": "tcp", "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=1, threads_per_worker=2, **options) as local:
        yield local


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("sussed._exact.solver._SECONDS_FOR_A_FIRST_TREE", 0.5)
    monkeypatch.setattr(cluster, "_SILENT_SECONDS", 0.5)


@pytest.fixture
def patient(monkeypatch):
    """So that a slow machine is not taken for a frozen one."""
    monkeypatch.setattr(cluster, "_SILENT_SECONDS", 120)


def copy_of_package(folder):
    return shutil.copytree(PACKAGE, folder / "sussed", ignore=shutil.ignore_patterns("data", "__pycache__"))


def is_searching(client):
    return any(client.run(lambda dask_worker: dask_worker.state.executing_count).values())


@pytest.mark.parametrize("objective", ["mean", pytest.param("worst", marks=pytest.mark.long), "within:3"])
def test_a_cluster_gives_the_same_answer(in_process, middling, objective):
    found = solve(middling, objective=objective, scheduler=in_process.scheduler_address)
    assert found == solve(middling, objective=objective)
    wait_until(lambda: not cluster_worker._jobs)


def test_a_cluster_takes_every_kind_of_question(in_process, middling):
    answers = middling.candidates[::2]
    lexicon = Lexicon({word: 1 + place % 7 for place, word in enumerate(answers)}, middling.legal[::2])
    position, address = Position(lexicon, vocabulary="familiar"), in_process.scheduler_address
    for options in ({"objective": "weighted"}, {"opener": ",".join(answers[:2])}):
        assert solve(position, scheduler=address, **options) == solve(position, **options)
    assert openers(position, answers[:2], scheduler=address) == openers(position, answers[:2])


def test_the_clock_allows_a_first_tree(in_process, middling, patient):
    assert solve(middling, scheduler=in_process.scheduler_address, seconds=0).tree


@pytest.mark.parametrize("objective", ["mean", "within:1"])  # the second needs no units
def test_a_bad_scheduler_address_is_named(objective):
    with pytest.raises(InputError, match="no Dask scheduler answers at 'nonsense://"):
        solve(Position(FAMILIES), objective=objective, scheduler="nonsense://127.0.0.1:1")


def test_the_clock_does_not_wait_for_a_worker_to_join(in_process, middling, patient, caplog, monkeypatch):
    monkeypatch.setattr("sussed._exact.solver._SECONDS_FOR_A_FIRST_TREE", 0)
    in_process.scale(0)
    wait_until(lambda: not in_process.scheduler.workers)
    stop = threading.Event()
    found = solve(middling, scheduler=in_process.scheduler_address, seconds=0)
    assert (found.tree, found.proven) == (None, False)
    solve(middling, scheduler=in_process.scheduler_address, stop=stop, progress=lambda _: caplog.text and stop.set())
    assert "has no workers" in caplog.text


@freezes
def test_a_scheduler_that_is_frozen_from_the_start(dask, middling, impatient):
    dask.scheduler.send_signal(signal.SIGSTOP)
    stop = threading.Event()
    assert not solve(middling, scheduler=dask.address, seconds=0).proven
    assert not solve(middling, scheduler=dask.address, stop=stop, progress=lambda _: stop.set()).proven


@freezes
def test_a_frozen_worker_does_not_hold_up_the_clock(dask, middling, impatient):
    worker = dask.worker()
    with dask.client() as client:
        client.wait_for_workers(1, timeout=120)
    worker.send_signal(signal.SIGSTOP)
    found = solve(middling, scheduler=dask.address, seconds=0)
    assert (found.tree, found.proven) == (None, False)


@freezes
def test_stop_gives_the_best_tree_when_the_scheduler_freezes(dask, middling, impatient, caplog):
    dask.worker()
    stop = threading.Event()

    def watch(state):
        if state.best:
            dask.scheduler.send_signal(signal.SIGSTOP)
            if "does not answer" in caplog.text:
                stop.set()

    found = solve(middling, objective="worst", scheduler=dask.address, stop=stop, progress=watch)
    assert found.tree
    assert not found.proven


@freezes
@pytest.mark.long
def test_ctrl_c_gives_the_best_tree_when_the_scheduler_freezes(dask, tmp_path):
    dask.worker()
    command = dask.solve("--lang", "en-original")
    wait_until(lambda: has_bounds(tmp_path / "saved"))
    dask.scheduler.send_signal(signal.SIGSTOP)
    assert any("does not answer" in line for line in command.stderr)
    command.send_signal(signal.SIGINT)
    output, errors = command.communicate(timeout=120)
    found = json.loads(output)
    assert (command.returncode, found["proven"]) == (0, False)
    assert found["total"] >= 7920
    assert "Traceback" not in errors


def test_a_dead_scheduler_leaves_the_best_tree_and_one_warning(dask, tmp_path, original):
    dask.worker()
    command = dask.solve("--lang", "en-original", "--tree", "tree")
    wait_until(lambda: has_bounds(tmp_path / "saved"))
    dask.scheduler.kill()
    output, errors = command.communicate(timeout=120)
    found = json.loads(output)
    assert (command.returncode, found["proven"]) == (0, False)
    assert found["total"] == check(original, tmp_path / "tree").total
    # A slow machine may add that it is waiting for the worker, or compiling.
    lines = [line for line in errors.splitlines() if "waiting for" not in line and "Compiling" not in line]
    assert lines == [f"The search stopped early: the scheduler at '{dask.address}' was lost."]


def test_a_dead_scheduler_is_an_error_without_a_tree(dask, middling, caplog):
    def kill_once_connected(_):
        if "has no workers" in caplog.text:
            dask.scheduler.kill()

    with pytest.raises(InputError, match="was lost") as failure:
        solve(middling, scheduler=dask.address, progress=kill_once_connected)
    assert failure.value.code == "cluster_failed"


def test_a_unit_that_dask_gives_up_is_sent_again(dask, original):
    doomed, stop = dask.worker(), threading.Event()
    question = {"opener": "qajaq", "objective": "within:5", "scheduler": dask.address, "stop": stop}
    with dask.client() as client, ThreadPoolExecutor() as pool:
        try:
            solving = pool.submit(solve, original, **question)
            wait_until(lambda: is_searching(client))
            doomed.kill()
            wait_until(lambda: "marked as failed" in str(client.get_scheduler_logs()))
            dask.worker()
            wait_until(lambda: solving.done() or is_searching(client))
        finally:
            stop.set()
        assert not solving.result().proven


def test_units_that_a_worker_dropped_are_not_taken_for_done(in_process, middling, monkeypatch):
    expected, do, drops = solve(middling), LocalWorkers.do, iter(range(2))

    def drop_and_do(searcher, unit):
        if unit.bucket is None and next(drops, None) is not None:
            for _, name in list(cluster_worker._jobs):
                cluster_worker.drop_job(name, distributed.get_worker())
        return do(searcher, unit)

    monkeypatch.setattr(LocalWorkers, "do", drop_and_do)
    assert solve(middling, scheduler=in_process.scheduler_address) == expected
    assert next(drops, None) is None


def test_workers_stop_when_the_command_is_killed(in_process, tmp_path):
    [worker] = in_process.workers.values()
    with running("sussed", "solve", *ENDLESS, "--scheduler", in_process.scheduler_address, cwd=tmp_path):
        wait_until(
            lambda: any(held._searcher and held._searcher.engine.work for held in list(cluster_worker._jobs.values()))
        )
    wait_until(lambda: not worker.state.executing_count and not cluster_worker._jobs)


def test_a_worker_with_other_code_is_left_out(in_process, middling, tmp_path, monkeypatch, caplog):
    package = copy_of_package(tmp_path / "other")
    with (package / "_exact" / "units.py").open("a", encoding="utf-8") as file:
        file.write("LocalWorkers.do = lambda self, unit: Outcome(IMPOSSIBLE, False, None, 0)\n")
    expected, do, address = solve(middling), LocalWorkers.do, in_process.scheduler_address

    def do_after_the_refusal(searcher, unit):
        wait_until(lambda: "is left out, as it has another version of sussed" in caplog.text)
        return do(searcher, unit)

    monkeypatch.setattr(LocalWorkers, "do", do_after_the_refusal)
    with running(*WORKER, address, env=os.environ | {"PYTHONPATH": str(package.parent)}, stderr=subprocess.DEVNULL):
        assert solve(middling, scheduler=address) == expected


def test_a_cluster_with_only_other_code_is_refused(in_process, middling, monkeypatch):
    monkeypatch.setattr(cluster, "SOURCE_HASH", "another")
    with pytest.raises(InputError, match=r"the one at tcp://\S+ has another version of sussed;") as failure:
        solve(middling, scheduler=in_process.scheduler_address)
    assert failure.value.code == "cluster_failed"


def test_a_worker_that_cannot_import_our_code_is_refused(dask, middling, tmp_path):
    (tmp_path / "other" / "sussed").mkdir(parents=True)
    (tmp_path / "other" / "sussed" / "__init__.py").touch()
    dask.worker(tmp_path / "other")
    with pytest.raises(InputError, match=r"has another version of sussed, or none \(ModuleNotFoundError"):
        solve(middling, scheduler=dask.address)


def test_the_hash_is_of_the_code_that_decides_results(tmp_path):
    package = copy_of_package(tmp_path)
    for path in package.rglob("*.py"):
        path.write_bytes(b"\r\n".join(path.read_bytes().splitlines()))
    (package / "_ui" / "new.py").touch()
    hashes = [cluster_worker.source_hash(package)]
    assert hashes == [cluster_worker.SOURCE_HASH]
    for name in ("_exact/kernels/search.py", "_trees/tree.py", "_kernels/table.py", "_words/words.py"):
        (package / name).write_bytes(b"changed")
        hashes.append(cluster_worker.source_hash(package))
    assert len(set(hashes)) == len(hashes)
