"""Keeping a survey of very long lists quick, by judging guesses on a sample of the pool."""

import logging

from sussed._kernels.survey import Pool

MOST_PAIRS = 400_000_000

_log = logging.getLogger("sussed")


def affordable(pool: Pool, guesses: int, *, pairs: int | None = None, quietly: bool = False) -> Pool:
    """The pool itself, or if that has too many pairs with the guesses, a sample, which is announced."""
    sample = pool.sampled(min(pairs or MOST_PAIRS, MOST_PAIRS) // guesses)
    if sample is not pool and not quietly:
        _log.warning(
            "Scores are estimated on a sample of %s of the %s words.", f"{len(sample.words):,}", f"{len(pool.words):,}"
        )
    return sample
