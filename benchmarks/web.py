"""The server on loopback, alone and under load: python benchmarks/web.py

It needs the `test` extra.
"""

import itertools
import random
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
from harness import report, serving, spread

from sussed import Lexicon, score

ANSWERS = Lexicon.load("en").answers
OPENERS = ["tarse", "crane", "adieu", "stare", "audio", "house"]


def requests(address, seed):
    """Play games for ever, and yield the seconds that each suggestion took. A failure raises."""
    rng = random.Random(seed)
    with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
        while True:
            secret, guess, rows = rng.choice(ANSWERS), rng.choice(OPENERS), []
            while guess != secret:
                rows.append(f"{guess}:{score(guess, secret)}")
                started = time.perf_counter()
                reply = client.post("/api/suggest", json={"rows": rows}).raise_for_status()
                yield time.perf_counter() - started
                guess = reply.json()["suggestions"][0]["word"]


if __name__ == "__main__":
    with serving() as (address, pid), ThreadPoolExecutor(20) as pool:
        report("one client", spread(list(itertools.islice(requests(address, 0), 10, 310))))
        end, megabytes = time.monotonic() + 60, []
        runs = [
            pool.submit(list, itertools.takewhile(lambda _: time.monotonic() < end, requests(address, seed)))
            for seed in range(1, 21)
        ]
        for _ in range(6):
            time.sleep(10)
            megabytes.append(psutil.Process(pid).memory_info().rss >> 20)
        seconds = [each for run in runs for each in run.result()]
        report(f"20 clients, {len(seconds):,} requests, none failed", spread(seconds))
        report("memory every 10 s, MB", megabytes)
