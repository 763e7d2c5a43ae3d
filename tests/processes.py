"""For tests that start a process, and wait for it to get somewhere."""

import contextlib
import json
import subprocess
import sys
import time


@contextlib.contextmanager
def running(*arguments, **options):
    with subprocess.Popen([sys.executable, "-m", *map(str, arguments)], **options) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def has_bounds(path):
    return path.exists() and any(held["tree"] for held in json.loads(path.read_text("ascii"))["limits"].values())
