"""Requests to find the optimal strategy, and to check one."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from sussed._analysis.checker.check import Verdict, check_saved
from sussed._analysis.solving import solve as solving
from sussed._analysis.solving.solution import Solution
from sussed._analysis.solving.solve import Openers
from sussed._errors import InputError, quote
from sussed._exact.checkpoint import position_to_resume
from sussed._exact.tables import table_bytes
from sussed._game import Position
from sussed._service.service import Service
from sussed._stored import Origin
from sussed._trees.files import TreeFile
from sussed._trees.proofs import Proof
from sussed._words.letters import Letters


def solve(service: Service, opener: str | None = None, **options: Any) -> Solution:
    """The other options are those of the library's `solve`."""
    position = _position_to_search(service, [opener], options)
    if options.get("objective") == "weighted":
        service.notice_date(position)
        if not position.problem.is_weighted:
            service.notice("No weights were read for these answers, so the objective weighted is the same as mean.")
    return solving.solve(position, opener=opener, **options | _resources(service, position))


def openers(service: Service, words: Sequence[str] = (), **options: Any) -> Openers:
    """The other options are those of the library's `openers`."""
    if row := next((word for word in words if ":" in word), None):
        raise InputError(f"openers takes words, not the row {quote(row)}; after rows, use solve", "bad_argument")
    position = _position_to_search(service, words, options)
    return solving.openers(position, words or None, **options | _resources(service, position))


def _position_to_search(service: Service, typed: Sequence[str | None], options: dict[str, Any]) -> Position:
    position = position_to_resume(options.get("checkpoint"), service.position(typed, for_file=True))
    service.notice_if_unknown(position.lexicon, *(row.guess for row in position.rows))
    return position


def _resources(service: Service, position: Position) -> dict[str, Any]:
    """The options of a search that are the service's to choose."""
    resources: dict[str, Any] = {"threads": service.threads, "progress": service.watch}
    if service.solve_bytes is not None:
        if table_bytes(position.problem) > service.solve_bytes:
            cause = "these lists are too long to solve here; use the command line"
            raise InputError(cause, "too_large", limit=service.solve_bytes)
        resources["memory"] = service.solve_bytes
    return resources


def check(service: Service, saved: TreeFile | Proof) -> Verdict:
    """What the request leaves open is taken from the file, if that names its game."""
    tree = saved.tree if isinstance(saved, Proof) else saved
    if origin := saved.origin:
        service = _completed(service, origin)
    opener = None if tree is None else _opener_of(tree, service.letters)
    position = service.position([opener], for_file=True)
    verdict = check_saved(position, saved, service.threads, service.watch)
    service.notice_if_unknown(verdict.position.lexicon, *(row.guess for row in verdict.position.rows))
    if verdict.edition:
        return verdict  # these are the file's own lists
    # Other letter rules often give the very same game, so by themselves they are named only to explain a fault.
    is_fine = verdict.valid and origin and origin.has_words_of(position)
    if origin and not is_fine and (difference := origin.difference_from(position)):
        service.notice(f"The file was made for {difference} than these.")
    return verdict


def _opener_of(tree: TreeFile, letters: Letters) -> str | None:
    """The commonest first guess, whose length chooses the lists. None if it is no word: the replay will say so."""
    openers = Counter(guess for record in tree.records for guess, _ in record.steps[:1])
    opener = max(openers, key=openers.__getitem__, default=None)
    try:
        return opener and letters.spell(letters.word(opener))
    except InputError:
        return None


def _completed(service: Service, origin: Origin) -> Service:
    request = service.request
    mode = origin.mode if request.mode == "normal" else request.mode
    return service.with_request(
        lang=request.lang or origin.letter_rules(),
        length=request.length or origin.length,
        hard=mode == "hard",
        strict=mode == "strict",
        turns=origin.turns if request.turns is None else request.turns,
        rows=request.rows or [str(row) for row in origin.rows],
        pattern=request.pattern or origin.known.get("pattern", ""),
        with_=request.with_ or origin.known.get("with_", ""),
        without=request.without or origin.known.get("without", ""),
        first_letter=request.first_letter or origin.known.get("first_letter", ""),
    )
