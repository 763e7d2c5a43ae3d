"""The optimal strategy for a position: checking the question, and putting the search's findings into a Solution."""

import logging
import re
import threading
from dataclasses import replace

from sussed._analysis.solving.searching import Goal, Resources, solver_for
from sussed._analysis.solving.solution import Ranked, Solution, UnsavedProofError
from sussed._errors import InputError, whole_number, wrong_argument
from sussed._exact.certify import claims_for
from sussed._exact.checkpoint import position_to_resume
from sussed._exact.engine import useful_turns
from sussed._exact.solver import Findings, Solver, StoppedError
from sussed._exact.units import Job
from sussed._files import PathLike, guarding_outputs
from sussed._game import Position, already_won, require_position
from sussed._game.fixed_openers import require_openers
from sussed._results import Watcher
from sussed._trees.files import save_proof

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
    if not unsolved.games or turns == 0:
        if proof is not None:
            _log.warning("No proof was written to %s: there is no game left to search.", proof)
        return replace(unsolved, wins=None if within is None else 0)

    turns = useful_turns(problem, turns, max(1, len(fixed)))
    with guarding_outputs(proof, checkpoint), solver_for(position, goal, resources) as solver:
        if within is not None:
            return _with_wins(unsolved, solver.least_losses(turns))
        found = solver.least_worst(turns) if objective == "worst" else solver.least_total(turns)
    solution = _with_tree(unsolved, found)
    if objective == "weighted":
        solution = _weighted(solution, solver.job)
    if proof is not None:
        _write_proof(proof, solution, solver, resources.threads)
    return solution


def _with_tree(unsolved: Solution, found: Findings) -> Solution:
    tree = found.tree
    bound_for = {"mean": found.least_total, "weighted": found.least_mean, "worst": found.least_worst}
    return replace(
        unsolved,
        opener=tree.guess if tree else unsolved.opener,
        total=tree.total if tree else None,
        worst=tree.worst if tree else None,
        proven=found.proven,
        lower_bound=bound_for[unsolved.objective],
        tree=tree,
        openers=tuple(leader.opener for leader in found.leaders),
        top=tuple(Ranked(word, total) for word, total, _ in found.leaders if total is not None),
    )


def _weighted(solution: Solution, job: Job) -> Solution:
    """The search's costs are totals by mass. A user gets means in their place, and the tree's plain total."""
    if (tree := solution.tree) is None:
        return solution
    return replace(solution, weighted_mean=job.cost_of(tree) / job.answers.mass, top=(Ranked(tree.guess, tree.total),))


def _with_wins(unsolved: Solution, found: Findings) -> Solution:
    if not found.leaders:
        return replace(unsolved, proven=found.proven)
    opener, lost, _ = found.leaders[0]
    openers = tuple(leader.opener for leader in found.leaders)
    return replace(unsolved, opener=opener, proven=found.proven, wins=unsolved.games - (lost or 0), openers=openers)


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
