"""What a guess is worth: the guesses that the game then takes, and the words that are lost."""

from collections import defaultdict
from typing import Literal, NamedTuple

from sussed._game import Problem, colours_of

# By Obscurity: a word goes before a better known one only if it is quicker by the difference, in guesses.
_COST_OF_OBSCURITY = (0.0, 0.002, 0.015, 0.03, 0.03)
AT_SIGHT = 30  # words; among more, a guess seldom leaves only pairs


class Loss(NamedTuple):
    """The games that are lost after a guess."""

    words: int = 0
    chance: float = 0.0
    fines: float = 0.0  # in guesses a game


class Worth(NamedTuple):
    """What comes of a guess, on average over the words that may be the answer."""

    guesses: float  # this one included
    of_targets: Loss = Loss()
    of_others: Loss = Loss()  # the words that fit but are no listed answers
    is_exact: bool = False
    # Where too many words are possible, only some are played. A sample of the rest may add their chance of a loss.
    covers: Literal["all", "some", "sample"] = "all"

    @property
    def fines(self) -> float:
        return self.of_targets.fines + self.of_others.fines

    @property
    def cost(self) -> float:
        """How good the guess is. Less is better."""
        return round(self.guesses + self.fines, 9)

    @property
    def risk(self) -> float:
        """The chance of losing."""
        return min(1.0, float(f"{self.of_targets.chance + self.of_others.chance:.9g}"))  # so a tiny one stays above 0

    @property
    def losses(self) -> int:
        return self.of_targets.words + self.of_others.words

    def slower_by(self, guesses: float) -> "Worth":
        return self._replace(guesses=self.guesses + guesses)

    def with_the_rest(self, risk: float) -> "Worth":
        """With the chance of losing one of the words that were not played."""
        return self._replace(of_others=self.of_others._replace(chance=self.of_others.chance + risk), covers="sample")

    def losing_targets(self, count: int) -> "Worth":
        """With at most so many of its equally likely targets lost."""
        words, chance, fines = self.of_targets
        if count >= words:
            return self
        return self._replace(of_targets=Loss(count, chance * count / words, fines * count / words))

    def with_every_target_won(self) -> "Worth":
        return self._replace(of_targets=Loss())


Ranked = list[tuple[int, Worth]]  # words, best first

SURE_WIN = Worth(1.0, is_exact=True)  # of the only possible word


def exact_worth(total: int, games: int) -> Worth:
    """Of a guess that wins all these games in time, with so many guesses in all. Both may go by mass."""
    return Worth(total / games, is_exact=True)


def worth_at_sight(problem: Problem, word: int) -> Worth | None:
    """The exact worth of a guess that leaves two words at most, and the turns to try them, the likelier first."""
    if len(problem.possible) > AT_SIGHT:
        return None
    tiles, buckets = problem.tiles[word].tolist(), defaultdict(list)
    for answer in problem.possible[problem.possible != word].tolist():
        buckets[colours_of(tiles, problem.tiles[answer].tolist())].append(float(problem.chances[answer]))
    largest = max(map(len, buckets.values()), default=0)
    if largest > 2 or 0 < (problem.turns or 0) <= largest:
        return None
    guesses = 1 + sum(sum(chances) + (min(chances) if len(chances) == 2 else 0) for chances in buckets.values())
    return Worth(guesses, is_exact=True)


def is_as_quick(worth: Worth, exact_guesses: float) -> bool:
    """Whether it is exact too, and differs by no more than the search's rounding of the weights."""
    return worth.is_exact and abs(worth.guesses - exact_guesses) < 1e-8


def obscurity_cost(problem: Problem, word: int) -> float:
    return 0.0 if problem.obscurity is None else _COST_OF_OBSCURITY[problem.obscurity[word]]


def standing(problem: Problem, word: int, worth: Worth) -> float:
    """What words are offered by, least first. Of two that are nearly as good, the better known one leads."""
    return round(worth.cost + obscurity_cost(problem, word), 9)


def better_of(one: Worth, other: Worth) -> Worth:
    return other if other.cost < one.cost else one
