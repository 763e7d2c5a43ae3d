"""The routes. Each is thin over the library, and where a command has the same name it returns the same JSON."""

import time
from typing import Any

from fastapi import APIRouter, Request

from sussed._advice.suggest import BUILTINS
from sussed._analysis.evaluate import evaluate
from sussed._analysis.review import review
from sussed._analysis.second_guess import second_guesses
from sussed._errors import InputError
from sussed._exact.engine import table_bytes
from sussed._exact.solve import solve
from sussed._game.boards import Boards, parse_turns
from sussed._game.colours import score
from sussed._game.share import under_its_mode
from sussed._game.tree import MOST_DEPTH
from sussed._progress import Progress, Watcher
from sussed._ui import results
from sussed._ui.report import review_json
from sussed._ui.session import Session
from sussed._ui.web import drawing, questions, replies
from sussed._ui.web.guards import Json
from sussed._ui.web.labour import Labour
from sussed._ui.web.shelf import Shelf

_THREADS = 1  # a request's; the cores are for serving several
_MOST_SKIPPED = 100
_SOLVE_BYTES = 200 << 20  # for the cache, and again for the table


def advice_routes(shelf: Shelf, labour: Labour) -> APIRouter:
    routes = APIRouter()

    def session(asked: questions.Played, strategy: str = "best") -> Session:
        return Session(shelf.boards(asked, asked.rows, asked.boards), strategy, _THREADS)

    @routes.post("/suggest", response_model=replies.Advice)
    async def suggest(asked: questions.Suggest, request: Request) -> Json:
        """The best next guesses, as `sussed suggest --json`. If no word fits, `fixes` has likely repairs."""
        slow = not asked.rows and (asked.strategy != "best" or asked.own_list is not None)
        return await labour.quick(
            request, lambda: session(asked, asked.strategy).advice(asked.top).as_json(), slow=slow
        )

    @routes.post("/hints", response_model=replies.Lines)
    async def hints(asked: questions.Suggest, request: Request) -> Json:
        """A count, a letter and a word, each giving more away."""
        return await labour.quick(request, lambda: {"lines": session(asked, asked.strategy).hints()})

    @routes.post("/why", response_model=replies.Lines)
    async def why(asked: questions.About, request: Request) -> Json:
        """For each unsolved board, the row and tile that rule the word out."""
        return await labour.quick(request, lambda: {"lines": session(asked).why_not(asked.word)})

    @routes.post("/review", response_model=replies.Review)
    async def review_game(asked: questions.Review, request: Request) -> Json:
        """Skill and luck for each row, as `sussed review --json`."""

        def work() -> dict[str, Any]:
            position = under_its_mode(shelf.boards(asked, typed=asked.guesses).positions[0], asked.share)
            return review_json(
                review(position, asked.guesses, answer=asked.answer, share=asked.share, threads=_THREADS)
            )

        return await labour.quick(request, work, slow=True)

    @routes.post("/score", response_model=replies.Colours)
    async def score_guess(asked: questions.Score) -> Json:
        """The colours of a guess against an answer."""
        return Json({"colours": score(asked.guess, asked.answer, lang=asked.lang)})

    @routes.post("/drawing", response_model=replies.Drawing)
    async def draw(asked: questions.Played, request: Request) -> Json:
        """Tiles, keyboard and remaining words, with no search. It takes rows that break the mode or follow a win."""

        def work() -> dict[str, Any]:
            turns = parse_turns(asked.rows, shelf.letters(asked))
            lexicon = shelf.lexicon(asked, [guess for guess, _ in turns])
            count = asked.boards or (len(turns[0][1]) if turns else 1)
            return drawing.drawing(Boards(lexicon, count, turns=asked.turns), turns)

        return await labour.quick(request, work)

    @routes.post("/typed", response_model=replies.Typed)
    async def typed(asked: questions.About, request: Request) -> Json:
        """The tiles of a word that is being typed, and whether it may be played after the rows."""
        return await labour.quick(request, lambda: drawing.typed(session(asked).boards, asked.word))

    return routes


def list_routes(shelf: Shelf, labour: Labour) -> APIRouter:
    routes = APIRouter()

    @routes.get("/languages", response_model=replies.Languages)
    async def languages(request: Request) -> Json:
        """The bundled games, as `sussed languages --json`, and the strategies' names."""
        return await labour.quick(request, lambda: results.languages_json() | {"strategies": list(BUILTINS)})

    @routes.post("/words", response_model=replies.Words)
    async def words(asked: questions.Game, request: Request) -> Json:
        """The lists as read, as `sussed words --json`."""
        return await labour.quick(request, lambda: results.words_json(shelf.lexicon(asked), files=False))

    @routes.post("/lists", response_model=replies.Uploaded)
    async def upload(asked: questions.Upload, request: Request) -> Json:
        """Take a word list as both answers and guesses. The server holds the most recently used, until it stops."""

        def work() -> dict[str, Any]:
            name, lexicon = shelf.add(asked)
            skipped = [{"line": each.line, "reason": each.reason} for each in lexicon.skipped[:_MOST_SKIPPED]]
            return {"own_list": name, "length": lexicon.length, "words": len(lexicon.guesses), "skipped": skipped}

        return await labour.quick(request, work, slow=True)

    return routes


def long_routes(shelf: Shelf, labour: Labour) -> APIRouter:
    routes = APIRouter()

    @routes.post("/tree", response_model=replies.Node)
    async def tree(asked: questions.Walk, request: Request) -> Json:
        """The strategy's whole tree over the listed answers."""

        def work(watch: Watcher) -> dict[str, Any]:
            start = shelf.boards(asked, typed=[asked.opener])
            found = evaluate(start, asked.strategy, opener=asked.opener, threads=_THREADS, progress=watch)
            if found.worst > MOST_DEPTH:
                raise InputError(f"the tree is {found.worst} guesses deep, and at most {MOST_DEPTH} can be shown")
            return results.tree_json(list(found.played.values()), start.lexicon)

        return await labour.long(request, asked.ticket, work)

    @routes.post("/table", response_model=replies.Table)
    async def table(asked: questions.Walk, request: Request) -> Json:
        """The second guess for each colouring of the opener, as `sussed table --json`."""

        def work(watch: Watcher) -> dict[str, Any]:
            if asked.opener is None:
                raise InputError("opener: a table needs one")
            start = shelf.boards(asked, typed=[asked.opener]).positions[0]
            rows = second_guesses(start, asked.opener, asked.strategy, _THREADS, watch)
            return {"opener": start.lexicon._spell(asked.opener), "rows": [row._asdict() for row in rows]}

        return await labour.long(request, asked.ticket, work)

    @routes.post("/evaluate", response_model=replies.Comparison | replies.Evaluation)
    async def compare(asked: questions.Evaluate, request: Request) -> Json:
        """Play every answer, or a sample, as `sussed evaluate --json`. A list of strategies gives `results`."""

        def work(watch: Watcher) -> dict[str, Any]:
            start, reports = shelf.boards(asked, count=asked.boards, typed=[asked.opener]), list[dict[str, Any]]()
            names = [asked.strategy] if isinstance(asked.strategy, str) else list(dict.fromkeys(asked.strategy))

            def overall(state: Progress) -> None:
                watch(Progress(len(reports) * state.total + state.done, len(names) * state.total, state.unit))

            for name in names:
                started, options = time.perf_counter(), asked.model_dump(include={"opener", "sample", "seed"})
                found = evaluate(start, name, **options, threads=_THREADS, progress=overall)
                reports.append(results.evaluation_json(name, found, time.perf_counter() - started))
            return reports[0] if isinstance(asked.strategy, str) else {"results": reports}

        return await labour.long(request, asked.ticket, work)

    @routes.post("/solve", response_model=replies.Solution)
    async def optimum(asked: questions.Solve, request: Request) -> Json:
        """The optimal strategy, or the best found in `seconds`, as `sussed solve --json`."""

        def work(watch: Watcher) -> dict[str, Any]:
            position = shelf.boards(asked, asked.rows, typed=[asked.opener]).positions[0]
            if table_bytes(position) > _SOLVE_BYTES:
                raise InputError("these lists are too long to solve here; use the command line")
            options = asked.model_dump(include={"opener", "objective", "top", "seconds"})
            return results.solution_json(
                solve(position, **options, threads=_THREADS, memory=_SOLVE_BYTES, progress=watch)
            )

        return await labour.long(request, asked.ticket, work)

    @routes.get("/progress", response_model=replies.Progress)
    async def progress(ticket: str) -> Json:
        """Where the long work with this ticket stands. All is zero before it starts and after it ends."""
        state = labour.progress.get(ticket, Progress(0, 0, ""))
        return Json({"done": state.done, "total": state.total, "unit": state.unit})

    return routes
