"""The worth of a guess where too many words are possible to play it out: a sample of its buckets stands for all."""

import numpy as np

from sussed._advice.best.guess_worth import Ranked
from sussed._advice.best.look_ahead import NARROW, LookAhead, likeliest, probes_of
from sussed._game import Problem, Row, is_win
from sussed._kernels.runner import Runner

_BUCKETS = 20  # in the sample; with these the guesses are usually within 0.05
_BUCKETS_WITHIN = 2  # of a sampled bucket that is itself too large
_MOST_PLAYED = 1500  # words
_NOMINATED_ON = 300  # words, of a bucket that is too large
_PROBES = 5000


def over_all_words(problem: Problem, ranked: Ranked, runner: Runner) -> Ranked:
    """The words that a look-ahead left out make every guess slower and riskier, by about as much as the first."""
    first, planned = ranked[0]
    guesses, risk = _sampled_worth(problem, first, runner, _BUCKETS)
    slower, riskier = max(0.0, guesses - planned.guesses), max(0.0, risk - planned.risk)
    return [(word, worth.slower_by(slower).riskier_by(riskier)) for word, worth in ranked]


def _sampled_worth(problem: Problem, word: int, runner: Runner, buckets: int) -> tuple[float, float]:
    """The expected guesses, and the chance of losing.

    A sample of the words would be easier to tell apart than all of them, so it is whole buckets that are played out.
    """
    guess = problem.words.spelled[word]
    partition = problem.partition(guess, problem.possible)
    codes = sorted(partition.sizes, key=partition.sizes.__getitem__)
    # Lay the buckets' weights end to end, smallest bucket first, and pick those under evenly spaced points.
    ends = np.cumsum([problem.weights[partition.buckets[code]].sum() for code in codes])
    picks, times = np.unique(np.searchsorted(ends, (np.arange(buckets) + 0.5) * ends[-1] / buckets), return_counts=True)
    guesses, risk = 1.0, 0.0
    for pick, share in zip(picks.tolist(), (times / buckets).tolist(), strict=True):
        if not is_win(colours := partition.colours(codes[pick])):
            further_guesses, further_risk = _played_on(problem.after(Row(guess, colours)), runner)
            guesses += share * further_guesses
            risk += share * (1.0 if problem.turns == 1 else further_risk)
    return guesses, risk


def _played_on(problem: Problem, runner: Runner) -> tuple[float, float]:
    """The same, of the most promising guess."""
    is_small = len(problem.possible) <= _MOST_PLAYED
    members = problem.possible if is_small else likeliest(problem, problem.possible, _NOMINATED_ON)
    look_ahead = LookAhead(problem, members, likeliest(problem, probes_of(problem), _PROBES), runner)
    word = look_ahead.first_choice()
    if not is_small:
        return _sampled_worth(problem, word, runner, _BUCKETS_WITHIN)
    worth = look_ahead.worth(word, NARROW, work_limit=0)
    return worth.guesses, worth.risk
