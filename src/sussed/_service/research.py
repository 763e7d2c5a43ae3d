"""Requests to find the optimal strategy, and to check one."""

from collections import Counter
from dataclasses import replace
from typing import Any

from sussed._analysis import solve as solving
from sussed._analysis.check import Verdict, check_saved
from sussed._analysis.solution import Solution
from sussed._errors import InputError
from sussed._exact.tables import table_bytes
from sussed._game.origin import Origin
from sussed._game.prooffile import Proof
from sussed._game.treefile import TreeFile
from sussed._service.request import GameRequest
from sussed._service.service import Service


def solve(service: Service, request: GameRequest, opener: str | None = None, **options: Any) -> Solution:
    """The other options are those of the library's `solve`."""
    position = service.position(request, [opener])
    if service.solve_bytes is not None:
        if table_bytes(position.problem) > service.solve_bytes:
            cause = "these lists are too long to solve here; use the command line"
            raise InputError(cause, "too_large", limit=service.solve_bytes)
        options["memory"] = service.solve_bytes
    return solving.solve(position, opener=opener, threads=service.threads, progress=service.watch, **options)


def check(service: Service, request: GameRequest, saved: TreeFile | Proof) -> Verdict:
    """What the request leaves open is taken from the file, if that names its game."""
    tree = saved.tree if isinstance(saved, Proof) else saved
    request = _completed(request, tree.origin) if tree.origin else request
    openers = Counter(record.steps[0][0] for record in tree.records)
    typed = [opener for opener, _ in openers.most_common(1)]
    try:
        list(map(service.lists.letters(request).word, typed))
    except InputError:
        typed = []  # the replay will name the line
    position = service.position(request, typed)
    if tree.origin and not tree.origin.has_words_of(position):
        service.notice("The file was made for other word lists than these.")
    return check_saved(position, saved, service.threads, service.watch)


def _completed(request: GameRequest, origin: Origin) -> GameRequest:
    mode = origin.mode if request.mode == "normal" else request.mode
    return replace(
        request,
        lang=request.lang or origin.letter_rules(),
        length=request.length or origin.length,
        hard=mode == "hard",
        strict=mode == "strict",
        turns=origin.turns if request.turns is None else request.turns,
        rows=request.rows or [str(row) for row in origin.rows],
    )
