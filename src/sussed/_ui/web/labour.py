"""Running the library for requests: off the event loop, a few at a time, and long work only while it is wanted."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from fastapi import HTTPException, Request

from sussed._errors import InputError
from sussed._progress import Progress, Watcher
from sussed._ui.web.guards import Json

_QUICK_AT_ONCE, _SLOW_AT_ONCE, _LONG_AT_ONCE = 6, 2, 3
_POLL_SECONDS = 0.1


class Labour:
    """Each kind of work has its own threads, so that a slow request never holds up a quicker kind."""

    def __init__(self, most_seconds: float) -> None:
        self.progress: dict[str, Progress] = {}  # by ticket
        self.closing = False
        self._most_seconds = most_seconds
        self._quick, self._slow = ThreadPoolExecutor(_QUICK_AT_ONCE), ThreadPoolExecutor(_SLOW_AT_ONCE)
        self._long, self._room = ThreadPoolExecutor(_LONG_AT_ONCE), threading.Semaphore(_LONG_AT_ONCE)

    async def quick(self, request: Request, work: Callable[[], Any], *, slow: bool = False) -> Json:
        """Work that the library's own budgets bound. It is dropped if the client leaves before its turn."""
        return await self._await(request, (self._slow if slow else self._quick).submit(lambda: Json(work())))

    async def long(self, request: Request, ticket: str | None, work: Callable[[Watcher], Any]) -> Json:
        """Work that reports its progress, and is stopped then if it is late or no longer wanted."""
        if not self._room.acquire(blocking=False):
            raise HTTPException(429, "the server is busy with other long work; cancel that, or try again soon")
        deadline, wanted = time.monotonic() + self._most_seconds, True

        def watch(state: Progress) -> None:
            if not wanted or self.closing:
                raise HTTPException(408, "the request was cancelled")
            if time.monotonic() > deadline:
                raise InputError(
                    f"that takes over {self._most_seconds:g} seconds; take a sample, or use the command line"
                )
            if ticket is not None:
                self.progress[ticket] = state

        def finish(_: object) -> None:
            self.progress.pop(ticket or "", None)
            self._room.release()

        future = self._long.submit(lambda: Json(work(watch)))
        future.add_done_callback(finish)
        try:
            return await self._await(request, future)
        finally:
            wanted = False

    async def _await(self, request: Request, future: Any) -> Json:
        waiting: asyncio.Future[Json] = asyncio.wrap_future(future)
        try:
            while not (await asyncio.wait([waiting], timeout=_POLL_SECONDS))[0]:
                if self.closing or await request.is_disconnected():
                    raise HTTPException(408, "the request was cancelled")
            return waiting.result()
        finally:
            waiting.cancel()
