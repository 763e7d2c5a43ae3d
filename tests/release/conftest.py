"""These tests pin each release through its public interface alone. Later releases must pass them unchanged."""

import pytest

from sussed import Lexicon, Position


@pytest.fixture(scope="session")
def small(original):
    """58 answers and 122 legal guesses. The least total is 139, and only atone reaches it."""
    return Position(Lexicon(original.lexicon.answers[::40], original.lexicon.guesses[::200]))
