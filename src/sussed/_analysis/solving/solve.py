"""`solve` and `openers`: checking the question, and putting the search's findings into a result."""

import logging
import math
import re
import threading
from collections.abc import Iterable
from dataclasses import replace

from sussed._advice.adviser import ADVISER
from sussed._advice.strategies import problem_for
from sussed._analysis.solving.searching import Goal, Resources, solver_for
from sussed._analysis.solving.solution import Ranked, Searched, Solution, UnsavedProofError
from sussed._errors import InputError, quote, whole_number, word_list, wrong_argument
from sussed._exact.certify import claims_for
from sussed._exact.checkpoint import position_to_resume
from sussed._exact.engine import useful_turns
from sussed._exact.solver import Findings, Rating, Solver, StoppedError
from sussed._exact.units import Job
from sussed._files import PathLike, guarding_outputs
from sussed._game import Position, Problem, already_won, require_position
from sussed._game.fixed_openers import require_opener, require_openers
from sussed._results import Result, Watcher
from sussed._trees.proofs import save_proof

_log = logging.getLogger("sussed")


def solve(
    position: Position,
    *,
    opener: str | None = None,
    objective: str = "mean",
    top: int = 1,
    seconds: float | None = None,
    stop: threading.Event | None = None,
    checkpoint: PathLike | None = None,
    proof: PathLike | None = None,
    scheduler: str | None = None,
    threads: int | None = None,
    memory: int | None = None,
    progress: Watcher | None = None,
) -> Solution:
    """The optimal strategy over the candidates, in the position's vocabulary. It is the same for any number of threads.

    The objective `mean` is the least total that wins every game within the limit, `weighted` the least mean by the
    answers' weights, `worst` the shortest longest game and then the least total, and `within:N` the most games won by
    guess N. `opener` fixes the next guess, or several as in "parse,clint", and `top` ranks that many. After `seconds`,
    or once `stop` is set, it returns the best that it has. `memory` caps the cache, in bytes, and lifts the table's cap
    of 2 GB. A `checkpoint` that was made for an earlier edition of the bundled lists goes on with those.
    """
    require_position(position)
    within = _guesses_within(objective)
    resources = Resources(seconds, stop, checkpoint, scheduler, threads, memory, progress)
    if position.won:
        raise already_won()
    position = position_to_resume(checkpoint, position)
    fixed = () if opener is None else require_openers(position, opener)
    goal = Goal(objective=objective, top=whole_number("top", top), fixed=fixed, with_proof=proof is not None)
    _require_valid_goal(goal, position)
    problem = position.problem
    turns = problem.turns if within is None else max(0, within - len(position.rows))
    first, games = next(iter(fixed), None), len(problem.candidates)
    unsolved = Solution(position=position, objective=objective, opener=first, fixed=fixed, games=games)
    if not games or turns == 0:
        if proof is not None:
            _log.warning("No proof was written to %s: there is no game left to search.", proof)
        return replace(unsolved, wins=None if within is None else 0)

    turns = useful_turns(problem, turns, max(1, len(fixed)))
    with guarding_outputs(proof, checkpoint=checkpoint), solver_for(position, goal, resources) as solver:
        least_of_tree = solver.least_worst if objective == "worst" else solver.least_total
        found = least_of_tree(turns) if within is None else solver.least_losses(turns)
    solution = replace(unsolved, proven=found.proven, openers=tuple(leader.opener for leader in found.leaders))
    if within is None:
        solution = _with_tree(solution, found, solver.job)
    elif found.leaders:
        first, lost, _ = found.leaders[0]
        solution = replace(solution, opener=first, wins=games - (lost or 0))
    if proof is not None:
        _write_proof(proof, solution, solver, resources.threads)
    return solution


def _with_tree(solution: Solution, found: Findings, job: Job) -> Solution:
    bound_for = {"mean": found.least_total, "weighted": found.least_mean, "worst": found.least_worst}
    top = tuple(Ranked(word, total) for word, total, _ in found.leaders if total is not None)
    solution = replace(solution, lower_bound=bound_for[solution.objective], top=top)
    if (tree := found.tree) is None:
        return solution
    solution = replace(solution, tree=tree, opener=tree.guess, total=tree.total, worst=tree.worst)
    if solution.objective != "weighted":
        return solution
    # The search's costs are totals by mass. A user gets means in their place, and the tree's plain total.
    return replace(solution, weighted_mean=job.cost_of(tree) / job.answers.mass, top=(Ranked(tree.guess, tree.total),))


def _write_proof(path: PathLike, solution: Solution, solver: Solver, threads: int) -> None:
    if not solution.proven:
        _log.warning("No proof was written to %s: that takes a search that runs to its end.", path)
        return
    try:
        claims = claims_for(solver.job, solver.openers, solution.total, threads, solver.report)
        save_proof(solution.tree, solution.position, next(iter(solution.fixed), None), claims, path)
    except StoppedError:
        _log.warning("No proof was written to %s: that takes a second search, which was stopped.", path)
    except MemoryError:
        error = InputError("the proof does not fit", "too_large", remedy="give a larger {memory}", option="memory")
        raise UnsavedProofError.keeping(solution, error) from None
    except InputError as error:
        raise UnsavedProofError.keeping(solution, error) from None


def _guesses_within(objective: str) -> int | None:
    """The N of `within:N`, or None for another objective."""
    if found := re.fullmatch(r"mean|weighted|worst|within:([1-9]\d{0,8})", str(objective)):
        return int(found[1]) if found[1] else None
    raise wrong_argument("objective", "mean, weighted, worst, or within:N with N from 1 up", objective)


def _require_valid_goal(goal: Goal, position: Position) -> None:
    if goal.top > 1 and goal.objective.startswith("within"):
        cause = "top ranks openers by their totals; within:N already gives all that reach the most wins"
        raise InputError(cause, "bad_argument", option="top")
    if goal.top > 1 and goal.objective == "weighted":
        cause = "top ranks openers by their plain totals, so it does not go with the objective weighted"
        raise InputError(cause, "bad_argument", option="top")
    if goal.with_proof and (goal.objective != "mean" or len(goal.fixed) > 1 or position.vocabulary == "familiar"):
        cause = "a proof can be written only for the objective mean, over all words, and with one fixed opener at most"
        raise InputError(cause, "bad_argument", option="proof")


class Opener(Result):
    """If it is `proven`, no tree from it has a smaller total; or, without a total, it has no tree."""

    opener: str
    total: int | None
    mean: float | None
    proven: bool


class Openers(Searched, kw_only=True):
    """`openers` are by rising total, then by spelling. If it is `proven`, so is each, and no opener beats `best`."""

    openers: tuple[Opener, ...]
    best: Opener | None
    proven: bool


def openers(
    position: Position,
    words: Iterable[str] | None = None,
    *,
    top: int = 10,
    seconds: float | None = None,
    stop: threading.Event | None = None,
    checkpoint: PathLike | None = None,
    scheduler: str | None = None,
    threads: int | None = None,
    memory: int | None = None,
    progress: Watcher | None = None,
) -> Openers:
    """The optimum after each of these words, beside the best opener's; or with no words, the `top` best openers.

    All answers are equally likely. The other options are those of `solve`.
    """
    require_position(position)
    resources = Resources(seconds, stop, checkpoint, scheduler, threads, memory, progress)
    position = position_to_resume(checkpoint, position)
    top, problem = whole_number("top", top), problem_for(position, "solve")
    if position.won:
        raise already_won()
    if not (games := len(problem.candidates)):
        raise InputError(f"no listed answer fits {position.where}", "no_word_fits")
    if problem.turns == 0:
        raise InputError("no turn is left", "game_over")
    named = [] if words is None else _named_openers(position, problem, words)
    # Every total is searched. For named words, a book only spares the search of all openers for the best one.
    booked = ADVISER.books.best_opener(problem) if named else None
    among = [booked[0]] if booked else []
    goal = Goal(named=named, among=among) if named else Goal(top=top, keeps_ties=True)
    with solver_for(position, goal, resources) as solver:
        found = solver.least_total(useful_turns(problem, problem.turns))

    def described(rating: Rating) -> Opener:
        mean = None if rating.cost is None else rating.cost / games
        return Opener(rating.opener, rating.cost, mean, rating.proven)

    def place(rating: Rating) -> tuple[float, str]:
        return math.inf if rating.cost is None else rating.cost, rating.opener

    in_order = sorted(found.named, key=place) if named else sorted(found.leaders, key=place)[:top]
    best = described(min(found.leaders, key=place)) if found.leaders else None
    is_proven = found.proven and (booked is None or booked[1])
    return Openers(position=position, games=games, openers=tuple(map(described, in_order)), best=best, proven=is_proven)


def _named_openers(position: Position, problem: Problem, words: Iterable[str]) -> list[str]:
    """Each word once, as the lists spell it."""
    named = list(dict.fromkeys(require_opener(position, word) for word in word_list("words", words)))
    if not named:
        raise InputError("words is empty; give None to rank the best openers", "bad_argument", option="words")
    for word in named:
        if problem.words.numbers[word] not in problem.playable:
            cause = f"{quote(word)} is not a familiar word, so it cannot be ranked among them"
            raise InputError(cause, "unknown_word", remedy="leave out {vocabulary}", word=word)
    return named
