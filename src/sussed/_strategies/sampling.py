"""Keeping a survey of very long lists quick, by judging guesses on a sample of the pool."""

import logging

from sussed._search.survey import Pool

MOST_PAIRS = 400_000_000

_log = logging.getLogger("sussed")


def affordable(pool: Pool, guesses: int) -> Pool:
    """The pool itself, or if that has too many pairs with the guesses, a sample, which is announced."""
    sample = pool.sampled(MOST_PAIRS // guesses)
    if sample is not pool:
        _log.warning(
            "Scores are estimated on a sample of %s of the %s words.", f"{len(sample.words):,}", f"{len(pool.words):,}"
        )
    return sample
