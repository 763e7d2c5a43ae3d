"""Words that an earlier release wrote in their bare spelling, which is their tiles run together.

Release 0.1.0 wrote χαρισ for χαρις. Up to 0.2.0, a user's own 대학 was ㄷㅐㅎㅏㄱ, and asszony was aszszony. The tiles
are the same, so it is the same game. But words are numbered in the order of their spellings, and keys cover those.
"""

import re
from dataclasses import replace

import numpy as np

from sussed._game import Position, Problem
from sussed._stored.fingerprints import fingerprint
from sussed._stored.origin import Origin


def respelled(text: str, position: Position) -> str:
    """The text, with each word of the position's lists and rows as it is spelled now."""
    letters, words = position.lexicon.letters, [*position.lexicon.guesses, *(row.guess for row in position.rows)]
    by_bare = {bare: word for bare, word in zip(letters.fold_each(words), words, strict=True) if bare != word}
    return re.sub(r"\w+", lambda found: by_bare.get(letters.fold(found[0]), found[0]), text) if by_bare else text


def moved_candidates(origin: Origin, position: Position) -> dict[int, int]:
    """From a candidate's place in the file's order to its place today, for those that have moved."""
    if origin.lists == fingerprint(position.lexicon) or not position.candidates:
        return {}
    order = np.argsort(position.lexicon.letters.fold_each(position.candidates))
    return {then: now for then, now in enumerate(order.tolist()) if then != now}


def in_bare_spelling(problem: Problem) -> Problem:
    """Enough of the problem as it was then to give the key of its proofs, and its answers' weights."""
    bare = problem.words.letters.fold_each(problem.words.spelled)
    order = np.argsort(bare)
    number_then = np.argsort(order)
    return replace(
        problem,
        words=replace(problem.words, spelled=tuple(sorted(bare))),
        weights=problem.weights[order],
        targets=np.sort(number_then[problem.targets]),
        guesses=np.sort(number_then[problem.guesses]),
    )
