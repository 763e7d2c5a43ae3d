"""Requests that show how well a strategy plays. Further options are those of the library's function."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

from sussed._advice.adviser import Adviser
from sussed._advice.protocol import Strategy, counts_all_alike
from sussed._advice.strategies import problem_for, ranking, require_strategy
from sussed._analysis import difficulty as rating, evaluate as evaluation
from sussed._analysis.difficulty import Difficulty
from sussed._analysis.evaluate import Evaluation, SecondGuesses
from sussed._errors import InputError, quote
from sussed._game import Lexicon, Position, as_boards, colours_of
from sussed._results import Progress, Result
from sussed._sentences import amounts
from sussed._service.service import Service
from sussed._trees.tree import MOST_DEPTH


class Evaluations(Result):
    results: list[Evaluation]


class CountedTree(Result):
    """A node of a strategy's tree. Larger branches come first.

    At the root, `proven` says what the search proved of the total: that no tree has a smaller one, or none with
    this opener.
    """

    guess: str
    games: int
    total: int
    expected: float  # guesses from here on, this one included; all answers count alike
    worst: int
    wins: bool
    branches: dict[str, "CountedTree"]
    proven: Literal["optimal", "with_opener"] | None = None


def evaluate(
    service: Service,
    strategy: str | list[str] | Mapping[str, str | Strategy] = "best",
    opener: str | None = None,
    targets: Sequence[str] | None = None,
    **options: Any,
) -> Evaluation | Evaluations:
    """Several strategies come as a list of names, or by the names that their results should have."""
    names = [strategy] if isinstance(strategy, str) else strategy
    by_name = names if isinstance(names, Mapping) else {name: name for name in names}
    for each in by_name.values():
        require_strategy(each)  # before any work
    start, results = service.game([opener]), list[Evaluation]()
    service.notice_date(start.positions[0])
    known = None if targets is None else [word for word in targets if word in start.lexicon]
    unknown = tuple(word for word in targets or () if word not in start.lexicon)
    if unknown:
        left_out = amounts.targets(count=len(unknown))
        service.notice(f"Left out {left_out} not in the word list, such as {quote(unknown[0])}.")

    def overall(state: Progress) -> None:
        service.watch(Progress(len(results) * state.total + state.done, len(by_name) * state.total, state.unit))

    options |= {"opener": opener, "targets": known, "threads": service.threads, "progress": overall}
    for name, each in by_name.items():
        result = evaluation.evaluate(start, each, **options)
        results.append(replace(result, strategy=name, unknown=unknown))
    return results[0] if isinstance(strategy, str) else Evaluations(results)


def table(service: Service, opener: str | None, **options: Any) -> SecondGuesses:
    if opener is None:
        raise InputError("opener: a table needs one", "bad_argument", option="opener")
    start = service.position([opener])
    service.notice_date(start)
    return evaluation.table(start, opener, **options, threads=service.threads, progress=service.watch)


def difficulty(service: Service, words: Sequence[str] = (), openers: Sequence[str] = (), **options: Any) -> Difficulty:
    start = service.position([*words, *openers])
    service.notice_date(start)
    options |= {"openers": openers or None, "threads": service.threads, "progress": service.watch}
    return rating.difficulty(start, words or None, **options)


def tree(service: Service, opener: str | None = None, strategy: str = "best") -> CountedTree:
    start = service.position([opener])
    if strategy == "random":
        raise InputError("random plays each game its own way, so it has no tree", "bad_argument", option="strategy")
    found = evaluation.evaluate(start, strategy, opener=opener, threads=service.threads, progress=service.watch)
    if found.worst > MOST_DEPTH:
        cause = f"the tree is {found.worst} guesses deep, and at most {MOST_DEPTH} can be shown"
        raise InputError(cause, "too_large", limit=MOST_DEPTH)
    root = _counted_tree(list(found.played.values()), start.lexicon)
    if strategy != "best" or found.lost or not counts_all_alike(problem_for(start, "best")):
        return root
    if _is_proven(root, start, service.adviser):
        return replace(root, proven="optimal")
    branches = root.branches.items()
    if all(_is_proven(branch, start.after(root.guess, colours), service.adviser) for colours, branch in branches):
        return replace(root, proven="with_opener")
    return root


def _is_proven(node: CountedTree, position: Position, adviser: Adviser) -> bool:
    """Whether `best` can prove the least total here, and the node meets it."""
    if node.total == 2 * node.games - 1:  # one game is won at once, and no other can take fewer than two guesses
        return True
    best = next(ranking(as_boards(position), "best", adviser, as_published=True))
    return best.proven and best.score is not None and round(best.score * node.games) == node.total


def _counted_tree(games: list[tuple[str, ...]], lexicon: Lexicon) -> CountedTree:
    """The tree that these games make. They all start with the same guess."""
    guess, branches = games[0][0], dict[str, list[tuple[str, ...]]]()
    tiles = lexicon.tiles(guess)
    for game in games:
        if len(game) > 1:
            branches.setdefault(colours_of(tiles, lexicon.tiles(game[-1])), []).append(game[1:])
    by_size = sorted(branches, key=lambda colours: (-len(branches[colours]), colours))
    total = sum(map(len, games))
    return CountedTree(
        guess=guess,
        games=len(games),
        total=total,
        expected=total / len(games),
        worst=max(map(len, games)),
        wins=(guess,) in games,
        branches={colours: _counted_tree(branches[colours], lexicon) for colours in by_size},
    )
