"""Timing whole processes. It needs Linux or macOS, for a child's CPU time and peak memory."""

import contextlib
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple


class Run(NamedTuple):
    wall: float
    cpu: float
    megabytes: float
    output: str

    @property
    def json(self):
        return json.loads(self.output)

    def __str__(self):
        return f"{self.wall:7.2f} s wall {self.cpu:7.2f} s CPU {self.megabytes:6.0f} MB"


def timed(*command, most_seconds=None, **environment):
    """Run a command in an empty folder, for at most so much CPU time. Python keeps its bytecode, as for users."""

    def limit():
        resource.setrlimit(resource.RLIMIT_CPU, (most_seconds, most_seconds))

    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        with subprocess.Popen(
            list(map(str, command)),
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
            cwd=folder,
            preexec_fn=limit if most_seconds else None,
            env=os.environ | {"SUSSED_STATE_DIR": folder, "PYTHONDONTWRITEBYTECODE": ""} | environment,
        ) as process:
            output = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
    if os.waitstatus_to_exitcode(status) not in (0, 1) and not most_seconds:
        raise SystemExit(f"failed: {command}")
    peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Run(wall, usage.ru_utime + usage.ru_stime, peak, output)


def keep_to_one_core() -> None:
    """For this thread, and so for the processes that it starts. It needs Linux."""
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})


def sussed(*arguments, **environment):
    return timed(sys.executable, "-m", "sussed", *arguments, **environment)


def median(*arguments, repeats=5):
    """The middle run by wall time, after one that warms the caches."""
    sussed(*arguments)
    return statistics.median_low(sussed(*arguments) for _ in range(repeats))


@contextlib.contextmanager
def serving():
    """Runs `sussed serve`, and gives its address and process number."""
    command = [sys.executable, "-m", "sussed", "serve", "--port", "0", "--no-browser", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            yield json.loads(server.stdout.readline())["url"], server.pid
        finally:
            server.kill()


def spread(seconds):
    return f"median {statistics.median(seconds):.3f} s, 95th percentile {statistics.quantiles(seconds, n=20)[-1]:.3f} s"


def report(label, figure):
    print(f"{label:58} {figure}", flush=True)
