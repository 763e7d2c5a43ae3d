"""Opening a version 1 checkpoint, which names its words' spellings but not the letter rules that made tiles of them.

Its bounds are true only under those rules. So they are used only where no other rules can have been meant.
"""

from typing import Any

import numpy as np

from sussed._exact.kernels.state import IMPOSSIBLE
from sussed._exact.units import Job
from sussed._game.colours import Row
from sussed._game.lexicon import Lexicon
from sussed._game.position import Position
from sussed._game.problem import Problem
from sussed._trees.tree import Tree, tree_from
from sussed._words.editions import as_first_spelled

_NO_TREE = 1 << 30  # as version 1 writes IMPOSSIBLE


def has_one_tiling(position: Position) -> bool:
    """Whether all letter rules that give these spellings, at this length, give the same game.

    That holds if each character is a tile, and none can be the final form of another, as Hebrew ם is of מ. A final
    form stands only at the end of a word.
    """
    lexicon = position.lexicon
    spelled_now = [*lexicon.guesses, *(row.guess for row in position.rows)]
    words = [as_first_spelled(lexicon.source, word) for word in spelled_now]
    if lexicon.former or any(len(word) != lexicon.length for word in words):
        return False
    before_the_end = set("".join(word[:-1] for word in words))
    return all(word[-1] in before_the_end for word in words)


def respelled(question: dict[str, Any], lexicon: Lexicon) -> dict[str, Any]:
    """The question with its words as they are spelled now, if a mended letter rule may have changed them."""
    if lexicon.former is None or question["lists"] != lexicon.fingerprint:
        return question
    rows = [[lexicon.spell(guess), colours] for guess, colours in question["rows"]]
    return question | {"rows": rows, "opener": question["opener"] and lexicon.spell(question["opener"])}


def with_present_bounds(held: dict[str, Any]) -> dict[str, Any]:
    """The bounds under one turn limit, as version 2 stores them."""
    lower = {word: IMPOSSIBLE if bound >= _NO_TREE else bound for word, bound in held["lower"].items()}
    return held | {"lower": lower}


def as_seed(held: dict[str, Any], job: Job, turns: int) -> dict[str, Any]:
    """Of the bounds under one turn limit, only the best tree, and only if it wins every game of this problem."""
    if not held["tree"]:
        return {}
    tree = tree_from(held["tree"])
    is_an_opener = tree.guess in job.problem.words.spelling(job.guesses.words)
    if not is_an_opener or tree.worst > turns or not _wins_every_game(tree, job.problem):
        return {}
    return {
        "lower": {},
        "upper": {tree.guess: tree.total},
        "solved": [],
        "tree": held["tree"],
        "parts": {},
        "rounds": 0,
    }


def _wins_every_game(tree: Tree, problem: Problem) -> bool:
    if not np.isin(problem.words.numbers.get(tree.guess, -1), problem.playable):
        return False
    partition = problem.partition(tree.guess)
    if tree.wins != partition.wins or set(tree.branches) != set(map(partition.colours, partition.unsolved)):
        return False
    return all(
        _wins_every_game(branch, problem.after(Row(tree.guess, colours))) for colours, branch in tree.branches.items()
    )
