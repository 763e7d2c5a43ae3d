"""The routes. Each checks its request, and hands it to the service's function of the same name."""

from typing import Any

from fastapi import APIRouter, Request

from sussed._analysis.difficulty import Difficulty
from sussed._analysis.evaluate import Evaluation
from sussed._analysis.grades import Review
from sussed._analysis.openers import Openers
from sussed._analysis.second_guess import SecondGuesses
from sussed._analysis.solution import Solution
from sussed._exact.tables import SERVED_TABLE_BYTES
from sussed._progress import Progress, Watcher
from sussed._service import dispatch
from sussed._service.catalogue import Catalogue, WordLists
from sussed._service.comparing import CountedTree, Evaluations
from sussed._service.drawing import Drawing, Typed
from sussed._service.lists import ListStore, Uploaded
from sussed._service.playing import Colours, Lines
from sussed._service.service import Service
from sussed._service.splitting import Splits
from sussed._session.advice import Advice
from sussed._session.letter_facts import LetterTable
from sussed._ui.web import questions
from sussed._ui.web.guards import Json
from sussed._ui.web.queues import Pace, WorkQueues
from sussed._ui.web.schema import schema_of

_THREADS = 1  # a request's; the cores are for serving several


def routes(store: ListStore, queues: WorkQueues) -> APIRouter:
    router = APIRouter()

    async def answer(question: str, pace: Pace, request: Request, asked: dict[str, Any]) -> Json:
        ticket = asked.pop("ticket", None)

        def work(watch: Watcher) -> dict[str, Any]:
            return dispatch.answer(Service(store, _THREADS, watch, solve_bytes=SERVED_TABLE_BYTES), question, asked)

        return await queues.run(pace, request, work, ticket)

    @router.post("/suggest", response_model=schema_of(Advice))
    async def suggest(asked: questions.Suggest, request: Request) -> Json:
        """The best next guesses, as `sussed suggest --json`. If no word fits, `fixes` has likely repairs."""
        return await answer("suggest", _pace_of(asked), request, asked.model_dump())

    @router.post("/hints", response_model=schema_of(Lines))
    async def hints(asked: questions.Hints, request: Request) -> Json:
        """A count, a letter and a word, each giving more away."""
        return await answer("hints", _pace_of(asked), request, asked.model_dump(exclude={"top"}))

    @router.post("/why", response_model=schema_of(Lines))
    async def why(asked: questions.About, request: Request) -> Json:
        """For each unsolved board, the row and tile that rule the word out."""
        return await answer("why", "quick", request, asked.model_dump())

    @router.post("/letters", response_model=schema_of(LetterTable))
    async def letters(asked: questions.Played, request: Request) -> Json:
        """What the rows say of each letter, and where it stands, as `sussed letters --json`."""
        return await answer("letters", "quick", request, asked.model_dump())

    @router.post("/buckets", response_model=schema_of(Splits))
    async def buckets(asked: questions.About, request: Request) -> Json:
        """For each unsolved board, the words that are left, by the colours that they would give this one."""
        return await answer("buckets", "quick", request, asked.model_dump())

    @router.post("/review", response_model=schema_of(Review))
    async def review_game(asked: questions.Review, request: Request) -> Json:
        """Skill and luck for each row, as `sussed review --json`."""
        return await answer("review", "slow", request, asked.model_dump())

    @router.post("/score", response_model=schema_of(Colours))
    async def score_guess(asked: questions.Score, request: Request) -> Json:
        """The colours of a guess against an answer."""
        return await answer("score", "quick", request, asked.model_dump())

    @router.post("/drawing", response_model=schema_of(Drawing))
    async def draw(asked: questions.Drawn, request: Request) -> Json:
        """Tiles, keyboard and remaining words, with no search. It takes rows that break the mode or follow a win."""
        return await answer("drawing", "quick", request, asked.model_dump())

    @router.post("/typed", response_model=schema_of(Typed))
    async def typed(asked: questions.About, request: Request) -> Json:
        """The tiles of a word that is being typed, and whether it may be played after the rows."""
        return await answer("typed", "quick", request, asked.model_dump())

    @router.get("/languages", response_model=schema_of(Catalogue))
    async def languages(request: Request) -> Json:
        """The bundled games, as `sussed languages --json`, and the strategies' names."""
        return await answer("languages", "quick", request, {})

    @router.post("/words", response_model=schema_of(WordLists))
    async def words(asked: questions.Game, request: Request) -> Json:
        """The lists as read, as `sussed words --json`."""
        return await answer("words", "quick", request, asked.model_dump())

    @router.post("/lists", response_model=schema_of(Uploaded))
    async def upload(asked: questions.Upload, request: Request) -> Json:
        """Take a word list as both answers and guesses. The server holds the most recently used, until it stops."""
        return await queues.run("upload", request, lambda _: store.add(**asked.model_dump()).to_dict())

    @router.post("/tree", response_model=schema_of(CountedTree))
    async def tree(asked: questions.Walk, request: Request) -> Json:
        """The strategy's whole tree over the listed answers."""
        return await answer("tree", "long", request, asked.model_dump())

    @router.post("/table", response_model=schema_of(SecondGuesses))
    async def table(asked: questions.Table, request: Request) -> Json:
        """The second guess for each colouring of the opener, as `sussed table --json`."""
        return await answer("table", "long", request, asked.model_dump())

    @router.post("/difficulty", response_model=schema_of(Difficulty))
    async def difficulty(asked: questions.Rate, request: Request) -> Json:
        """How hard each answer is over several good openers, and the traps, as `sussed difficulty --json`."""
        return await answer("difficulty", "long", request, asked.model_dump())

    @router.post("/evaluate", response_model=schema_of(Evaluations | Evaluation))
    async def compare(asked: questions.Evaluate, request: Request) -> Json:
        """Play every answer, or a sample, as `sussed evaluate --json`. A list of strategies gives `results`."""
        return await answer("evaluate", "long", request, asked.model_dump())

    @router.post("/solve", response_model=schema_of(Solution))
    async def optimum(asked: questions.Solve, request: Request) -> Json:
        """The optimal strategy, or the best found in `seconds`, as `sussed solve --json`."""
        return await answer("solve", "long", request, asked.model_dump())

    @router.post("/openers", response_model=schema_of(Openers))
    async def openers(asked: questions.Openers, request: Request) -> Json:
        """Each opener's optimum beside the best one's, as `sussed openers --json`."""
        return await answer("openers", "long", request, asked.model_dump())

    @router.get("/progress", response_model=schema_of(Progress))
    async def progress(ticket: str) -> Json:
        """Where the long work with this ticket stands. All is zero before it starts and after it ends."""
        return Json(queues.progress.get(ticket, Progress(0, 0, "")).to_dict())

    return router


def _pace_of(asked: questions.Hints) -> Pace:
    """The first move takes longest, unless a book has it."""
    is_booked = asked.strategy == "best" and asked.own_list is None
    return "quick" if asked.rows or is_booked else "slow"
