"""Making sure of a risk of 0 before it is shown.

The look-ahead finds some way on that loses no word. But the advice is worked out afresh on each turn, and may then
give up an obscure word for speed. So 0 stands only if the advice itself would lose nothing.
"""

from dataclasses import replace

from sussed._advice.adviser import Adviser
from sussed._advice.best.strategy import first_word
from sussed._advice.protocol import Suggestion, counts_all_alike
from sussed._game import Problem, Row

_MOST_WORDS = 40  # in a position that is played on; a larger one would keep the player waiting


def with_risk_checked(problem: Problem, suggestion: Suggestion, adviser: Adviser, *, plays_on: bool) -> Suggestion:
    """The suggestion, less a risk of 0 that may not hold. Only if it `plays_on` is any later advice worked out."""
    if problem.turns is None:
        return replace(suggestion, risk=0.0, losses=0)
    if problem.turns == 0:  # the game is lost already
        return replace(suggestion, risk=None, losses=None)
    is_proven_safe = counts_all_alike(problem) and not suggestion.estimated  # and no later advice trades a target away
    if suggestion.risk != 0 or is_proven_safe:
        return suggestion
    if _loses_nothing(problem, suggestion.word, adviser, adviser.budgets.checked_positions if plays_on else 0):
        return replace(suggestion, losses=0)
    return replace(suggestion, risk=None, losses=None, seems_safe=True)


def _loses_nothing(problem: Problem, guess: str, adviser: Adviser, most_positions: int) -> bool:
    """False too if that cannot be told from so many positions."""
    waiting = _in_doubt(problem, guess)
    while waiting:
        if len(waiting) > most_positions:
            return False
        before, row = waiting.pop()
        position, most_positions = before.after(row), most_positions - 1
        if not position.turns or len(position.possible) > _MOST_WORDS:
            return False
        advice = first_word(position, adviser)
        if advice.losses:
            return False
        waiting += _in_doubt(position, advice.word)
    return True


def _in_doubt(problem: Problem, guess: str) -> list[tuple[Problem, Row]]:
    """The rows that leave more words than turns, the one that leaves most last.

    Any other row is safe, as each advised word rules at least one out.
    """
    partition, turns_after = problem.partition(guess, problem.possible), (problem.turns or 0) - 1
    crowded = sorted((size, code) for code, size in partition.unsolved.items() if size > turns_after)
    return [(problem, Row(guess, partition.colours(code))) for _, code in crowded]
