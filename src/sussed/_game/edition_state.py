"""What a Lexicon carries so that editions.py can make the same game on another edition of the bundled lists."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from sussed._words.editions import edition_names
from sussed._words.loading import Loaded

if TYPE_CHECKING:
    from sussed._game.lexicon import Lexicon


@dataclass(frozen=True)
class EditionState:
    earlier: tuple[str, ...] = ()  # the releases whose bundled lists would make this another game, the latest first
    # Where a user's file replaces just one of the bundled lists, its words:
    own_answers: list[str] | None = None
    own_guesses: list[str] | None = None
    taken_out: frozenset[str] = frozenset()  # all that `Lexicon.without` was given, listed or not
    # Only on an earlier edition: its release, and today's lists as loaded.
    release: str | None = None
    todays: "Lexicon | None" = None
    # The editions read so far, by release. All lexicons that come from one load share this cache.
    cache: dict[str, "Lexicon"] = field(default_factory=dict, compare=False)


def state_as_loaded(loaded: Loaded) -> EditionState:
    if not loaded.bundled and loaded.replaced is None:  # both lists are the user's, so no edition changes them
        return EditionState()
    return EditionState(
        earlier=tuple(edition_names(loaded.source, loaded.length)),
        own_answers=loaded.lists.answers if loaded.replaced == "answers" else None,
        own_guesses=loaded.lists.guesses if loaded.replaced == "guesses" else None,
    )
