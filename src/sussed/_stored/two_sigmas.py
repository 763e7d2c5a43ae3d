"""In release 0.1.0, σ and ς were two tiles under any rules that have no alphabet. Now they are one."""

from dataclasses import replace

from sussed._game.lexicon import Lexicon
from sussed._words.letters import FINAL_SIGMA
from sussed._words.loading import lists_in_memory


def with_two_sigmas(lexicon: Lexicon) -> Lexicon | None:
    """A user's Greek lists as that release read them, or None for any game that it read as today's does."""
    letters = lexicon.letters
    if letters.alphabet or FINAL_SIGMA not in letters.finals or "σ" not in lexicon.words.alphabet:
        return None
    finals = tuple(pair for pair in letters.finals if pair != FINAL_SIGMA)
    source = replace(lexicon.source, letters=replace(letters, finals=finals))
    answers, guesses = ([text for text in texts or () if text in lexicon] for texts in lexicon.own)
    return Lexicon.of(lists_in_memory(source, answers, guesses)._replace(edition="0.1.0"))
