"""The look-ahead: what each guess is worth in one problem, fines included. Its kernels do the playing."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from sussed._advice.best.guess_worth import Loss, Ranked, Worth
from sussed._advice.kernels import plan
from sussed._advice.kernels.playout import NOMINATE_ALL, NOMINATE_FAMILIAR, play_out
from sussed._exact.kernels.cache import NO_GUESS, new_cache
from sussed._exact.kernels.state import ENDLESS, WORK, WORK_LIMIT, new_search
from sussed._exact.tables import new_tables
from sussed._game import Grade, Obscurity, Problem, Row, is_win
from sussed._kernels.arrays import WIDTH, Array, Numbers
from sussed._kernels.judging import scrambled
from sussed._kernels.runner import Runner


class Fine(NamedTuple):
    """A quick guess can be a risky one, so a lost word counts as extra guesses, in two ways.

    One part grows with the word's chance. The other is the same for every word, so that an obscure one is not written
    off. Both are measured in guesses for an answer of typical weight.
    """

    by_weight: float
    flat: float

    def on(self, weight: Any, words: Any) -> Any:
        return self.by_weight * weight + self.flat * words


# The light fine is for a word that is no listed answer. It was chosen by the means and losses of `en` that
# docs/performance.md gives. The heavy one is for a target, and is more than speed can make up for.
_LIGHT_FINE = Fine(by_weight=10.0, flat=0.5)
_LIGHT_FINE_WITH_RARE_WORDS = Fine(by_weight=10.0, flat=0.82)  # safety comes cheaper then
_HEAVY_FINE = Fine(by_weight=300.0, flat=50.0)

_NEARLY_ALL = 0.95  # of the weight: if the members hold this much, the rest hardly changes a figure
_NO_LIMIT = 1 << 20  # turns
_MOST_PROBES = 15_000  # more would keep a player waiting

# Where too many words are possible to play a guess out, a sample of its buckets stands for all.
_BUCKETS = 20  # in the sample; with these the guesses are usually within 0.05
_BUCKETS_WITHIN = 2  # of a sampled bucket that is itself too large
_MOST_PLAYED = 1500  # words
_NOMINATED_ON = 300  # words, of a bucket that is too large
_SAMPLE_PROBES = 5000


class Breadth(NamedTuple):
    """How many guesses are looked at, at each node."""

    nominated: int  # by each kind of sweep
    played: int
    played_at_risk: int  # while the best so far loses a word


NARROW, MIDDLING, WIDE = Breadth(6, 1, 3), Breadth(16, 3, 10), Breadth(48, 10, 40)


class LookAhead:
    """Plays for `members`, each by its weight, with `probes` and the members as its guesses."""

    def __init__(self, problem: Problem, members: Numbers, probes: Numbers, runner: Runner) -> None:
        weights, kinds = problem.weights / typical_weight(problem), _kinds(problem)
        members = members[np.lexsort((-weights[members], kinds[members] == plan.OFFENSIVE))]
        self.members = members  # likeliest first
        is_guess = np.zeros(len(weights), np.bool_)
        is_guess[members] = is_guess[probes] = True
        self.guesses = _commonest_first(problem, np.flatnonzero(is_guess), kinds)
        self._column = np.zeros(len(weights), np.int64)
        self._column[self.guesses] = np.arange(len(self.guesses))

        tables = new_tables(problem, members, self.guesses, runner)
        peaks = np.zeros(tables.table.shape[1] // WIDTH, np.int64)
        self._search = new_search(tables, new_cache(0), np.zeros(1, np.int64), peaks, plan.LEVELS)
        weights, is_target = weights[members], np.isin(members, problem.targets, kind="table")
        self._light_fine = light_fine(problem)
        light_fines, if_lost = self._light_fine.on(weights, 1), np.zeros((len(members), plan.OUTCOME_CELLS))
        if_lost[:, plan.COST] = np.where(is_target, _HEAVY_FINE.on(weights, 1), light_fines)
        if_lost[:, plan.RISK], if_lost[:, plan.LOSSES] = weights, 1
        if_lost[:, plan.TARGET_RISK], if_lost[:, plan.TARGET_LOSSES] = weights * is_target, is_target
        self._plan = plan.new_plan(self._search, weights, if_lost, light_fines, kinds[self.guesses])

        self._mass = float(weights.sum())
        self._runner, chances = runner, problem.chances[members]
        self._left_out = max(1e-12, 1 - float(chances.sum())) if len(members) < len(problem.possible) else 0.0
        self._others_played = float(chances[~is_target].sum())
        root, turns = np.arange(len(members), dtype=np.int32), problem.turns or _NO_LIMIT
        self._play_out = play_out.given(self._search, self._plan, root, 0, turns)

    @property
    def work(self) -> int:
        """The effort so far, in the exact search's units."""
        return int(self._search.meter[WORK])

    def nominees(self, of_each_kind: int, *, with_rare: bool = True) -> list[int]:
        """Promising words, best first by an estimate."""
        self._plan.breadths[plan.NOMINATED] = min(of_each_kind, plan.MOST_NOMINATED)
        self._play_out(0.0, NOMINATE_ALL if with_rare else NOMINATE_FAMILIAR)
        count = self._plan.nominees[0].tolist().index(NO_GUESS)
        columns, scores = self._plan.nominees[0, :count], self._plan.scores[0, :count]
        order = np.lexsort((columns, scores.round(9)))
        return list(dict.fromkeys(self.guesses[columns[order]].tolist()))

    def worth(self, word: int, breadth: Breadth, work_limit: int = ENDLESS) -> Worth:
        """Of one of the guesses. When `work` reaches the limit, the rest is played out as narrowly as can be."""
        self._runner.tick()
        self._plan.breadths[:], self._search.meter[WORK_LIMIT] = breadth, work_limit
        self._play_out(math.inf, self._column[word])
        _, guesses, risk, losses, target_risk, target_losses = self._plan.best[0].tolist()
        of_targets = self._loss(target_losses, target_risk, _HEAVY_FINE)
        of_others = self._loss(losses - target_losses, risk - target_risk, self._light_fine)
        worth = Worth(round(guesses / self._mass, 9), of_targets, of_others)
        if not self._left_out:
            return worth
        if not (self.holds_nearly_all and of_targets.words):
            return worth._replace(covers="some")
        # A risk to listed answers must be shown. The words left out are taken to be lost as often as their like.
        return worth.with_the_rest(of_others.chance * self._left_out / (self._others_played or 1))

    @property
    def holds_nearly_all(self) -> bool:
        return self._left_out <= 1 - _NEARLY_ALL

    def start_afresh(self, runner: Runner) -> None:
        """What follows does not depend on which words were played out before."""
        self._plan.hashes[:], self._search.meter[WORK], self._runner = 0, 0, runner

    def _loss(self, words: float, weight: float, fine: Fine) -> Loss:
        return Loss(int(words), weight / self._mass, fine.on(weight, words) / self._mass) if words else Loss()


def over_all_words(problem: Problem, ranked: Ranked, runner: Runner) -> Ranked:
    """The words that a look-ahead left out make every guess slower and riskier, by about as much as the first."""
    first, planned = ranked[0]
    guesses, risk = _sampled_worth(problem, first, runner, _BUCKETS)
    slower, riskier = max(0.0, guesses - planned.guesses), max(0.0, risk - planned.risk)
    return [(word, worth.slower_by(slower).with_the_rest(riskier)) for word, worth in ranked]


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
    look_ahead = LookAhead(problem, members, likeliest(problem, probes_of(problem), _SAMPLE_PROBES), runner)
    nominees = look_ahead.nominees(NARROW.nominated) if problem.turns != 1 else []
    word = nominees[0] if nominees else int(look_ahead.members[0])
    if not is_small:
        return _sampled_worth(problem, word, runner, _BUCKETS_WITHIN)
    worth = look_ahead.worth(word, NARROW, work_limit=0)
    return worth.guesses, worth.risk


def likeliest(problem: Problem, words: Numbers, most: int) -> Numbers:
    """At most so many of the words. Listed answers come first, as losing one is fined most."""
    if len(words) <= most:
        return words
    return np.sort(words[np.lexsort((scrambled(words), -problem.weights[words], ~problem.is_answer[words]))[:most]])


def probes_of(problem: Problem, also: Sequence[int] = ()) -> Numbers:
    """The guesses that a real game is likely to take and that offend nobody, and any words given `also`."""
    # A doubtful word that fits has a better grade, but only as a possible answer.
    probes = likeliest(problem, np.flatnonzero((problem.grades <= Grade.RARE) & ~problem.is_doubtful), _MOST_PROBES)
    is_probe = np.zeros(len(problem.words), np.bool_)
    is_probe[probes] = is_probe[np.array(also, np.int64)] = True
    return np.flatnonzero(is_probe)


def light_fine(problem: Problem) -> Fine:
    return _LIGHT_FINE if problem.prefers_familiar else _LIGHT_FINE_WITH_RARE_WORDS


def typical_weight(problem: Problem) -> float:
    return float(problem.weights[problem.is_answer if len(problem.candidates) else problem.fitting].mean())


def _commonest_first(problem: Problem, words: Numbers, kinds: Array) -> Array:
    """Kind by kind, so that a commoner word wins a tie. The keys are small whole numbers, which sort far quicker."""
    keys: list[Array] = [(-10 * np.log(problem.weights[words])).astype(np.int16), kinds[words].astype(np.int8)]
    if problem.obscurity is not None:
        keys.insert(1, problem.obscurity[words])
    return words[np.lexsort(keys)]


def _kinds(problem: Problem) -> Array:
    """Not the grades themselves: whether a rare word is a likely answer changes from node to node."""
    kinds = np.full(len(problem.words), plan.FAMILIAR, np.int64)
    if problem.obscurity is not None:
        kinds[problem.obscurity >= Obscurity.RARE] = plan.RARE
    kinds[problem.grades == Grade.OFFENSIVE] = plan.OFFENSIVE
    return kinds
