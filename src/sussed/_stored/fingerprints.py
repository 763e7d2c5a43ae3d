"""The fingerprint by which a stored file names its two word lists.

It is a hash of spellings and not of tiles, so it finds a file's lists but proves nothing: `Problem.key` does that.
"""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import replace

from sussed._game import Lexicon
from sussed._words.letters import FINAL_SIGMA
from sussed._words.loading import lists_in_memory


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


def with_two_sigmas(lexicon: Lexicon) -> Lexicon | None:
    """A user's Greek lists as release 0.1.0 read them, or None for any game that it read as today's does.

    There, σ and ς were two tiles under any rules that have no alphabet.
    """
    letters = lexicon.letters
    if letters.alphabet or FINAL_SIGMA not in letters.finals or "σ" not in lexicon.words.alphabet:
        return None
    finals = tuple(pair for pair in letters.finals if pair != FINAL_SIGMA)
    source = replace(lexicon.source, letters=replace(letters, finals=finals))
    answers, guesses = ([text for text in texts or () if text in lexicon] for texts in lexicon.own)
    return Lexicon.of(lists_in_memory(source, answers, guesses)._replace(edition="0.1.0"))
