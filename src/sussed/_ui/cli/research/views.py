"""The words for what a search found and what check saw. Each claim names the rules that it holds under."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from rich.console import RenderableType

import sussed
from sussed._sentences import amounts as say
from sussed._ui.cli import terminal, views

if TYPE_CHECKING:
    from sussed._analysis.solving.openers import Opener, Openers
    from sussed._analysis.solving.solution import Searched


def findings(solution: "sussed.Solution") -> Iterator[RenderableType]:
    position = solution.position
    words = _lists_of(solution) + _vocabulary_of(solution)
    where = terminal.plain(f"That is in {solution.mode} mode, {position.where}{words}.", "dim")
    if solution.wins:
        share = f"{solution.wins} of {say.games(count=solution.games)} ({solution.wins / solution.games:.1%})"
        ending = ", and no more: proven." if solution.proven else ". Stopped before it was proven that no more can."
        counting = " guesses, counting the rows played" if solution.rows else ""
        yield f"{share} can be won {solution.objective.replace(':', ' ')}{counting}{ending}"
        yield "With: " + (", then ".join(solution.fixed) or " ".join(solution.openers))
        yield where
    elif solution.tree is not None:
        yield from _tree_found(solution, solution.tree)
    elif not solution.proven:
        yield "Stopped before any strategy was found."
    elif solution.wins == 0:
        yield "No game can be won by then."
    elif solution.games:
        start = f" that opens with {', then '.join(solution.fixed)}" if solution.fixed else ""
        yield f"No strategy{start} wins every game within {say.guesses(count=position.turns)}: proven."
        yield where
    else:
        yield "No listed answer fits."


def _tree_found(solution: "sussed.Solution", tree: "sussed.Tree") -> Iterator[RenderableType]:
    objective, fixed = solution.objective, ", then ".join(solution.fixed)
    figures = views.figures(solution.games, tree.total, tree.worst)
    if objective == "weighted":
        figures = f"weighted mean {solution.mean:.4f}; unweighted, {figures}"
    yield terminal.plain(f"{fixed or solution.opener}: {figures}.", "bold")

    openers = "openers" if len(solution.fixed) > 1 else "opener"
    scope = f"with the {openers} {fixed}{_lists_of(solution)}" if fixed else _scope_of(solution)
    if solution.proven:
        claim = f"Proven the shortest worst case {scope}" if objective == "worst" else f"Proven optimal {scope}"
    else:
        measure = {"worst": "worst case", "weighted": "weighted mean"}.get(objective, "total")
        least = solution.lower_bound or 0
        shown = f"{math.floor(least * 10_000) / 10_000:.4f}" if objective == "weighted" else least  # never rounded up
        claim = f"Stopped, so not proven. The least {measure} {scope} is at least {shown}"
    yield claim + ("; the rows already played are not counted." if solution.rows else ".")

    rules = views.rules(solution.mode, solution.turns, solution.rows, solution.given) + _vocabulary_of(solution)
    yield terminal.plain(f"That is {rules}, with {_odds_of(solution)}.", "dim")
    yield views.histogram(Counter(map(len, tree.games())), solution.position.turns_left)
    if len(solution.top) > 1:
        for rank, (word, total) in enumerate(solution.top, 1):
            yield f"{rank:4}  {word}  {total}  {total / solution.games:.4f}"


def _odds_of(solution: "sussed.Solution") -> str:
    if solution.objective != "weighted" or not solution.position.problem.is_weighted:
        return "all answers equally likely"
    used = [f"the answers before {solution.date}"] if solution.date else []
    used += [say.past_answers(count=solution.past)] if solution.past else []
    marked_down = f", and {' and '.join(used)} marked down" if used else ""
    return f"each listed answer as likely as its weight says{marked_down}"


def _scope_of(result: "Searched") -> str:
    guesses = "familiar guesses" if result.vocabulary == "familiar" else "guesses"
    return f"over all {guesses}{_lists_of(result)}"


def _lists_of(result: "Searched") -> str:
    return f" on the word lists of sussed {result.edition}" if result.edition else ""


def _vocabulary_of(result: "Searched") -> str:
    return ", playing only familiar words and listed answers" if result.vocabulary == "familiar" else ""


def ranked_openers(found: "Openers") -> Iterator[RenderableType]:
    if found.openers:
        table = views.table("opener", *views.numeric("total", "mean", "behind"), "")
        also_shown = [found.best] if found.best and found.best not in found.openers else []
        for each in (*also_shown, *found.openers):
            table.add_row(terminal.plain(each.opener, "bold"), *_cells(each, found))
        yield table
    if not found.proven:
        yield "Each line is proven for its own opener, unless it says not. An opener that is not shown may be better."
    elif found.best:
        yield f"Proven: each total is the least after its opener, and the first is the least {_scope_of(found)}."
    else:
        yield f"Proven: no opener can win every game {_scope_of(found)}."
    rules = views.rules(found.mode, found.turns, found.rows, found.given)
    yield terminal.plain(f"That is {rules}, over {say.answers(count=found.games)} taken as equally likely.", "dim")


def _cells(each: "Opener", found: "Openers") -> tuple[str, str, str, str]:
    best = found.best.mean if found.best else None
    if each.mean is None or best is None:
        return "", "", "", "cannot win every game" if each.proven else "no strategy found yet"
    remark = "not proven" if not each.proven else "the best" if found.proven and each.mean == best else ""
    return str(each.total), f"{each.mean:.4f}", f"{each.mean - best:.4f}", remark


def checked_file(verdict: "sussed.Verdict") -> Iterator[str]:
    yield from _valid_file(verdict) if verdict.valid else [f"Not valid: {verdict.fault}."]
    if edition := verdict.edition:
        yield f"That is on the word lists of sussed {edition}, which the file was made for, and not on today's."
    if verdict.former_rules:
        yield "That release also made other tiles of these words."


def _valid_file(verdict: "sussed.Verdict") -> Iterator[str]:
    if tree := verdict.tree:
        games = sum(1 for _ in tree.games())
        yield f"Valid in {verdict.mode} mode: {views.figures(games, tree.total, tree.worst)}."
    rules = views.rules(verdict.mode, verdict.turns, verdict.rows, verdict.given)
    start = f" that opens with {verdict.opener}" if verdict.opener else ""
    if verdict.no_tree:
        yield f"The proof holds: no tree{start} wins every game {rules}."
    elif verdict.optimal:
        yield f"The proof holds: no tree{start} has a smaller total {rules}."
    else:
        yield f"It wins every game {rules}."
