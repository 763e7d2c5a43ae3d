"""The routes. Each checks its request, and queues it for the service's function of the same name."""

import asyncio
import contextvars
import functools
import json
import operator
import threading
import time
import types
import typing
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Literal

from fastapi import APIRouter, Depends, HTTPException, Query, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel, create_model

from sussed._errors import InputError
from sussed._results import Progress, Watcher, keys_of
from sussed._service import dispatch
from sussed._service.lists import ListStore, Uploaded
from sussed._service.service import Service
from sussed._ui.web import questions
from sussed._ui.web.refusals import SOLVE_MEMORY

Pace = Literal["quick", "slow", "upload", "long"]

_AT_ONCE: dict[Pace, int] = {"quick": 6, "slow": 2, "upload": 2, "long": 3}
_POLL_SECONDS = 0.1
_THREADS = 1  # a request's; the cores are for serving several

# For each route that is posted to: what its request may say, and what /openapi.json says of it.
_ROUTES: dict[str, tuple[type[BaseModel], str]] = {
    "suggest": (questions.Suggest, "As `sussed suggest --json`. If no word fits, `fixes` has likely repairs."),
    "hints": (questions.Hints, "A count, a letter and a word, each giving more away."),
    "why": (questions.About, "For each unsolved board, the row and tile that rule the word out."),
    "letters": (questions.Played, "What the rows say of each letter, and where it stands, as `sussed letters --json`."),
    "buckets": (questions.About, "For each unsolved board, the words left, by the colours that they give this one."),
    "review": (questions.Review, "Skill and luck for each row, as `sussed review --json`."),
    "reviews": (questions.Reviews, "Many games, as `sussed review --file FILE --json`."),
    "history": (questions.History, "What these finished games add up to, as `sussed history --json`."),
    "picture": (questions.Picture, "The rows in a screenshot, and any doubts about them."),
    "score": (questions.Score, "The colours of a guess against an answer."),
    "drawing": (questions.Drawn, "Tiles, keys and words left, even after rows that break the mode or follow a win."),
    "typed": (questions.Typed, "The tiles of a word that is being typed, and whether it may be played after the rows."),
    "words": (questions.Game, "The lists as read, as `sussed words --json`."),
    "tree": (questions.Walk, "The strategy's whole tree over the listed answers."),
    "table": (questions.Table, "The second guess for each colouring of the opener, as `sussed table --json`."),
    "difficulty": (questions.Rate, "How hard each answer is, and the traps, as `sussed difficulty --json`."),
    "evaluate": (questions.Evaluate, "As `sussed evaluate --json`. A list of strategies gives `results`."),
    "solve": (questions.Solve, "The optimal strategy, or the best found in `seconds`, as `sussed solve --json`."),
    "openers": (questions.Openers, "Each opener's optimum beside the best one's, as `sussed openers --json`."),
}


class Refusal(BaseModel):
    """`code` is an InputError's. `facts` holds what `detail` names, such as a word or a row.

    `cause` is for showing to a player: it is `detail` without the names of a request's fields and options.
    """

    detail: str
    cause: str
    code: str
    facts: dict[str, str | int]


class Json(JSONResponse):
    """In ASCII, as on the command line, so that even a lone surrogate can be sent back."""

    def render(self, content: Any) -> bytes:
        return json.dumps(content).encode("ascii")


class WorkQueues:
    """Runs work off the event loop. Each pace has its own threads, so that slow work never holds up a quicker kind."""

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
        cancelled = functools.partial(HTTPException, 408, "the request was cancelled")
        deadline, is_wanted = time.monotonic() + self._most_seconds, True

        def watch(state: Progress) -> None:
            if not is_wanted or self.closing:
                raise cancelled()
            if is_long and time.monotonic() > deadline:
                cause = f"that takes over {self._most_seconds:g} seconds; take a sample, or use the command line"
                raise InputError(cause, "too_large")
            if ticket is not None:
                self.progress[ticket] = state

        def end_long_work(_: object) -> None:
            self.progress.pop(ticket or "", None)
            self._room_for_long.release()

        in_its_locale = contextvars.copy_context().run
        future = self._threads[pace].submit(in_its_locale, lambda: Json(work(watch)))
        if is_long:
            future.add_done_callback(end_long_work)
        waiting = asyncio.wrap_future(future)
        try:
            while not waiting.done():
                await asyncio.wait([waiting], timeout=_POLL_SECONDS)
                if self.closing or (not waiting.done() and await request.is_disconnected()):
                    raise cancelled()
            return waiting.result()
        finally:
            is_wanted = False
            waiting.cancel()


def routes(store: ListStore, queues: WorkQueues) -> APIRouter:
    router = APIRouter(prefix="/api", responses={"4XX": {"model": Refusal}}, dependencies=[Depends(_describe_locale)])

    async def answer(question: str, pace: Pace, request: Request, asked: dict[str, Any]) -> Json:
        ticket = asked.pop("ticket", None)

        def work(watch: Watcher) -> dict[str, Any]:
            return dispatch.answer(Service(store, _THREADS, watch, solve_bytes=SOLVE_MEMORY), question, asked)

        return await queues.run(pace, request, work, ticket)

    def add_route(question: str, model: type[BaseModel], about: str) -> None:
        @router.post(f"/{question}", name=question, description=about, response_model=_reply_to(question))
        async def route(asked: model, request: Request) -> Json:  # type: ignore[valid-type]
            return await answer(question, _pace_of(asked), request, _keys_of(asked))

    for question, (model, about) in _ROUTES.items():
        add_route(question, model, about)

    @router.get("/languages", response_model=_reply_to("languages"))
    async def languages(request: Request) -> Json:
        """The bundled languages, as `sussed languages --json`, the named games and the strategies' names."""
        return await answer("languages", "quick", request, {})

    @router.get("/games", response_model=_reply_to("games"))
    async def games(request: Request) -> Json:
        """The real games that are known by name, as `sussed games --json`."""
        return await answer("games", "quick", request, {})

    @router.post("/lists", response_model=_schema_of(Uploaded))
    async def upload(asked: questions.Upload, request: Request) -> Json:
        """Take a word list as both answers and guesses. The server holds the most recently used, until it stops."""
        return await queues.run("upload", request, lambda _: store.add(**dict(asked)).to_dict())

    @router.get("/progress", response_model=_schema_of(Progress))
    async def progress(ticket: str) -> Json:
        """Where the long work with this ticket stands. All is zero before it starts and after it ends."""
        return Json(queues.progress.get(ticket, Progress(0, 0, "")).to_dict())

    return router


async def _describe_locale(locale: str = Query("en", description="The language of the reply's sentences.")) -> None:
    """It only lists ?locale= in /openapi.json. `InLocale`, in server.py, reads the value."""


def _keys_of(asked: BaseModel) -> dict[str, Any]:
    """A switch that the client left out is left out here too, so that a named game can turn it on."""
    return {key: value for key, value in asked if value is not False or key in asked.model_fields_set}


def _pace_of(asked: BaseModel) -> Pace:
    match asked:
        case questions.Ticketed():
            return "long"
        case questions.Review() | questions.History() | questions.Picture():
            return "slow"
        case questions.Hints(rows=[]):  # suggestions too: the first move takes longest, unless a book has it
            return "quick" if asked.strategy == "best" and asked.own_list is None else "slow"
    return "quick"


def _reply_to(question: str) -> Any:
    """The schema of a reply is derived from the class of the service's result, so that the two cannot differ."""
    return _schema_of(typing.get_type_hints(dispatch.function_for(question))["return"])


def _schema_of(annotation: Any, within: type | None = None) -> Any:
    """The pydantic type of what `plain` makes of this type. A result may hold results of its own class, `within`."""
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (types.UnionType, typing.Union):
        return functools.reduce(operator.or_, (_schema_of(each, within) for each in arguments))
    if origin in (dict, Mapping):
        return types.GenericAlias(dict, (str, _schema_of(arguments[1], within)))
    if origin in (list, tuple):
        return types.GenericAlias(list, _schema_of(arguments[0], within))
    if within and annotation is within:
        return annotation.__name__
    return _model_of(annotation) if keys_of(annotation) else annotation


@functools.cache
def _model_of(result: type) -> type[BaseModel]:
    annotations, fields = typing.get_type_hints(result), dict[str, Any]()
    for key, is_always_there in keys_of(result).items():
        annotation = annotations.get(key) or typing.get_type_hints(getattr(result, key).fget)["return"]
        fields[key] = (_schema_of(annotation, result), ... if is_always_there else [])
    return create_model(result.__name__, **fields)
