"""What the clues say of each letter, and where it stands among the words that are left."""

import numpy as np

from sussed._game import Position, require_position
from sussed._game.clues import clues_about
from sussed._results import Result


class LetterFacts(Result):
    """Places count from 1. The answer has from `least` to `most` copies, and `most` is None if no clue says."""

    tile: str
    at: tuple[int, ...]
    not_at: tuple[int, ...]
    least: int
    most: int | None
    shares: tuple[float, ...]  # for each place, the share of the candidates that have the tile there


class LetterTable(Result):
    letters: tuple[LetterFacts, ...]
    words: int  # that the shares are of: the candidates, or if there is none, all words that fit


def letters(position: Position) -> LetterTable:
    """Every tile of the lists or the clues, in code-point order."""
    require_position(position)
    problem = position.problem
    alphabet, left = problem.words.alphabet, problem.tiles[problem.targets]
    facts = []
    for tile in sorted({*alphabet, *(clue.tile for clue in problem.clues)}):
        known = clues_about(tile, problem.clues)
        counts = np.count_nonzero(left == alphabet.get(tile, len(alphabet)), axis=0)
        facts.append(
            LetterFacts(
                tile=tile,
                at=tuple(place + 1 for place in sorted(known.at)),
                not_at=tuple(place + 1 for place in sorted(known.not_at)),
                least=known.fewest_copies,
                most=known.most_copies,
                shares=tuple((counts / max(1, len(left))).round(9).tolist()),
            )
        )
    return LetterTable(tuple(facts), len(left))
