"""What a guess is worth: the guesses that the game then takes, and the words that are lost."""

from typing import NamedTuple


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

    @property
    def fines(self) -> float:
        return self.of_targets.fines + self.of_others.fines

    @property
    def cost(self) -> float:
        """What guesses are ranked by. Less is better."""
        return round(self.guesses + self.fines, 9)

    @property
    def risk(self) -> float:
        """The chance of losing."""
        return min(1.0, round(self.of_targets.chance + self.of_others.chance, 9))

    @property
    def losses(self) -> int:
        return self.of_targets.words + self.of_others.words

    def slower_by(self, guesses: float) -> "Worth":
        return self._replace(guesses=self.guesses + guesses)

    def riskier_by(self, chance: float) -> "Worth":
        return self._replace(of_others=self.of_others._replace(chance=self.of_others.chance + chance))

    def with_every_target_won(self) -> "Worth":
        return self._replace(of_targets=Loss())


Ranked = list[tuple[int, Worth]]  # words, best first

SURE_WIN = Worth(1.0, is_exact=True)  # of the only possible word


def exact_worth(total: int, games: int) -> Worth:
    """Of a guess that wins all these games in time, with so many guesses in all. Both may go by mass."""
    return Worth(total / games, is_exact=True)


def better_of(one: Worth, other: Worth) -> Worth:
    return other if other.cost < one.cost else one
