"""Running the service for requests: off the event loop, a few at a time, and only while the work is wanted."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Literal

from fastapi import HTTPException, Request

from sussed._errors import InputError
from sussed._results import Progress, Watcher
from sussed._ui.web.guards import Json

Pace = Literal["quick", "slow", "upload", "long"]

_AT_ONCE: dict[Pace, int] = {"quick": 6, "slow": 2, "upload": 2, "long": 3}
_POLL_SECONDS = 0.1


class WorkQueues:
    """Each pace of work has its own threads, so that a slow request never holds up a quicker kind."""

    def __init__(self, most_seconds: float) -> None:
        self.progress: dict[str, Progress] = {}  # of long work, by ticket
        self.closing = False
        self._most_seconds = most_seconds
        self._threads = {pace: ThreadPoolExecutor(count) for pace, count in _AT_ONCE.items()}
        self._room_for_long = threading.Semaphore(_AT_ONCE["long"])

    async def run(
        self, pace: Pace, request: Request, work: Callable[[Watcher], Any], ticket: str | None = None
    ) -> Json:
        """`work` reports to its watcher, which stops it once the client has left. Long work also has a deadline."""
        is_long = pace == "long"
        if is_long and not self._room_for_long.acquire(blocking=False):
            raise HTTPException(429, "the server is busy with other long work; cancel that, or try again soon")
        deadline, is_wanted = time.monotonic() + self._most_seconds, True

        def watch(state: Progress) -> None:
            if not is_wanted or self.closing:
                raise _cancelled()
            if is_long and time.monotonic() > deadline:
                cause = f"that takes over {self._most_seconds:g} seconds; take a sample, or use the command line"
                raise InputError(cause, "too_large")
            if ticket is not None:
                self.progress[ticket] = state

        def end_long_work(_: object) -> None:
            self.progress.pop(ticket or "", None)
            self._room_for_long.release()

        future = self._threads[pace].submit(lambda: Json(work(watch)))
        if is_long:
            future.add_done_callback(end_long_work)
        waiting = asyncio.wrap_future(future)
        try:
            while not waiting.done():
                await asyncio.wait([waiting], timeout=_POLL_SECONDS)
                if self.closing or (not waiting.done() and await request.is_disconnected()):
                    raise _cancelled()
            return waiting.result()
        finally:
            is_wanted = False
            waiting.cancel()


def _cancelled() -> HTTPException:
    return HTTPException(408, "the request was cancelled")
