"""How much work a piece of advice may take.

Work is counted on one thread and from an empty cache, so that advice always repeats. A unit of work is about one vector
of colour codes swept, and 60 million take about a second.
"""

from dataclasses import dataclass

USUALLY_SHOWN = 7  # words, which are played out whatever that takes


@dataclass(frozen=True)
class Budgets:
    proof_work: int = 12_000_000
    runner_up_work: int = 4_000_000
    # Where answers have weights, the search comes on top of the look-ahead, so it gets less.
    weighted_work: int = 1_500_000
    weighted_runner_up_work: int = 500_000
    weighted_words: int = 150  # among more, that work seldom lasts
    grade_work: int = 20_000_000
    rescue_work: int = 6_000_000  # to find a guess that is sure to win, where the look-ahead has none
    grade_rescue_work: int = 35_000_000  # the same for a review, which can wait longer
    guard_work: int = 2_000_000  # to show that quicker guesses are sure too
    guarded_targets: int = 1200  # among more, that work settles nothing
    comparison_work: int = 3_000_000
    look_ahead_work: int = 5_000_000
    nominated_guesses: int = 24  # by each kind of sweep
    played_guesses: int = 40
    # The words that the look-ahead plays for. At the start these are enough for every answer of a bundled game.
    planned_words: int = 2000
    planned_words_at_start: int = 3500
    # Pairs of a guess and a target. Past these, guesses are judged on a sample of the targets.
    most_pairs: int = 400_000_000
    estimate_pairs: int = 60_000_000  # for the estimates of `best`
