"""The fingerprint by which a stored file names its two word lists.

It is a hash of spellings and not of tiles, so it finds a file's lists but proves nothing: `Problem.key` does that.
"""

import hashlib
from collections.abc import Iterable, Iterator

from sussed._game.lexicon import Lexicon
from sussed._stored.two_sigmas import with_two_sigmas


def fingerprint(lexicon: Lexicon) -> str:
    """The one that is written today."""
    return fingerprint_of(lexicon.length, lexicon.answers, lexicon.guesses)


def fingerprints(lexicon: Lexicon) -> Iterator[str]:
    """Each that some release has written for these lists, today's first."""
    yield fingerprint(lexicon)
    yield bare_fingerprint(lexicon)
    if earlier := with_two_sigmas(lexicon):
        yield fingerprint(earlier)


def bare_fingerprint(lexicon: Lexicon) -> str:
    """That of the lists in their bare spelling, which spellings.py explains."""
    bare = lexicon.letters.fold_each
    return fingerprint_of(lexicon.length, bare(lexicon.answers), bare(lexicon.guesses))


def fingerprint_of(length: int, answers: Iterable[str], guesses: Iterable[str]) -> str:
    text = "\n\n".join((str(length), "\n".join(sorted(answers)), "\n".join(sorted(guesses))))
    return hashlib.sha256(text.encode("utf-8")).hexdigest()
