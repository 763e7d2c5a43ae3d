"""The words for what solve found and what check saw. Each claim names the rules that it holds under."""

from collections import Counter
from collections.abc import Iterator

from rich.console import RenderableType

import sussed
from sussed._errors import counted
from sussed._ui.cli import terminal, views


def findings(solution: "sussed.Solution", *, fixed: bool) -> Iterator[RenderableType]:
    position, tree, objective = solution.position, solution.tree, solution.objective
    rules = views.rules(solution.mode, solution.turns, solution.rows, solution.given)
    if solution.wins:
        share = f"{solution.wins} of {counted(solution.games, 'game')} ({solution.wins / solution.games:.1%})"
        ending = ", and no more: proven." if solution.proven else ". Stopped before it was proven that no more can."
        yield f"{share} can be won {objective.replace(':', ' ')}{ending}"
        yield "With: " + " ".join(solution.openers)
        yield terminal.plain(f"That is in {solution.mode} mode, {position.where}.", "dim")
    elif tree is not None:
        yield terminal.plain(f"{solution.opener}: {views.figures(solution.games, tree.total, tree.worst)}.", "bold")
        scope = f"with the opener {solution.opener}" if fixed else "over all guesses"
        if solution.proven:
            claim = f"Proven the shortest worst case {scope}" if objective == "worst" else f"Proven optimal {scope}"
        else:
            measure = "worst case" if objective == "worst" else "total"
            claim = f"Stopped, so not proven. The least {measure} {scope} is at least {solution.lower_bound}"
        yield claim + ("; the rows already played are not counted." if position.rows else ".")
        yield terminal.plain(f"That is {rules}, with all answers equally likely.", "dim")
        yield views.histogram(Counter(map(len, tree.games())), position.turns_left)
        if len(solution.top) > 1:
            for rank, (word, total) in enumerate(solution.top, 1):
                yield f"{rank:4}  {word}  {total}  {total / solution.games:.4f}"
    elif not solution.proven:
        yield "Stopped before any strategy was found."
    elif solution.wins == 0:
        yield "No game can be won by then."
    elif solution.games:
        start = f" that opens with {solution.opener}" if fixed else ""
        yield f"No strategy{start} wins every game within {counted(position.turns, 'guess')}: proven."
        yield terminal.plain(f"That is in {solution.mode} mode, {position.where}.", "dim")
    else:
        yield "No listed answer fits."


def valid_file(verdict: "sussed.Verdict") -> Iterator[str]:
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
    if verdict.former_rules:
        yield "That is under the earlier letter rules that it was saved with, in which σ and ς were different tiles."
