"""Editions: the lists that an earlier release gave for the same options. Each is built as an ordinary lexicon."""

from collections.abc import Iterator

from sussed._game.lexicon import Lexicon
from sussed._game.position import Position
from sussed._stored.differences import read_lists, releases_with_other_lists
from sussed._stored.fingerprints import fingerprints
from sussed._stored.origin import Origin
from sussed._stored.two_sigmas import with_two_sigmas
from sussed._words.games import Lists
from sussed._words.loading import Loaded

# In these languages, release 0.2.0 took a lone file of answers or of guesses for both lists.
_LONE_FILE_WAS_BOTH_LISTS = {"fi", "hu", "ko", "sv"}
_HAD_NO_LISTS = {"bg", "bn", "cs", "cy", "eo", "ga", "gl", "hi", "id", "ka", "mk", "nn", "vi"}  # and so did the same


def editions(today: Lexicon) -> Iterator[Lexicon]:
    """The game itself, and then each earlier edition, the latest first. One is read only when it is reached.

    Words that were refused stay out.
    """
    yield today
    for release, answers, guesses in _earlier_lists(today):
        if not today.refused.issuperset(answers):
            yield _lexicon_of(release, answers, guesses, today).without(*today.refused)


def edition_with(lists: str, today: Lexicon) -> Lexicon:
    """The edition that has this fingerprint, or today's if none has."""
    return next((edition for edition in editions(today) if lists in fingerprints(edition)), today)


def on_edition_with(lists: str, position: Position) -> Position:
    return _on(edition_with(lists, position.lexicon), position)


def positions_for(origin: Origin | None, position: Position) -> Iterator[Position]:
    """The games that a tree or proof may have been made for, the likeliest first."""
    if origin:
        yield on_edition_with(origin.lists, position)
    else:
        yield from (_on(edition, position) for edition in editions(position.lexicon))
    names_its_rules = origin is not None and origin.problem is not None
    if not names_its_rules and (lexicon := with_two_sigmas(position.lexicon)):
        # Only the file can tell which sigma each of its rows had.
        has_these_rows = origin and origin.has_words_of(position) and position.with_rows(origin.rows) == position
        yield position.with_rows(origin.rows if origin and has_these_rows else position.rows, lexicon=lexicon)


def _on(lexicon: Lexicon, position: Position) -> Position:
    return position if lexicon is position.lexicon else position.with_rows(position.rows, lexicon=lexicon)


def _earlier_lists(today: Lexicon) -> Iterator[tuple[str, list[str], list[str]]]:
    """Each release that gave other lists, with its answers and its guesses."""
    if today.edition or all(texts is not None for texts in today.own):
        return
    own_answers, own_guesses = (list(dict.fromkeys(map(today.spell, texts or ()))) for texts in today.own)
    if (lone_file := own_answers or own_guesses) and today.source.code in _LONE_FILE_WAS_BOTH_LISTS | _HAD_NO_LISTS:
        yield "0.2.0", lone_file, lone_file
    for release in releases_with_other_lists(today.source, today.length):
        answers, guesses = read_lists(today.source, today.length, release)
        yield release, own_answers or answers, own_guesses or guesses


def _lexicon_of(release: str, answers: list[str], guesses: list[str], today: Lexicon) -> Lexicon:
    """An edition holds no weights. So a word keeps today's, and a withdrawn one is doubtful and ranks last."""
    lists = today.as_loaded.lists()
    withdrawn = frozenset(answers + guesses).difference(lists.weights)
    weights = lists.weights | dict.fromkeys(withdrawn, min(lists.weights.values()))
    if answers is guesses and today.own.answers is None:  # a lone file of guesses, whose words were equally likely
        weights = dict.fromkeys(answers, 1.0)
    then = Lists(answers, guesses, weights, lists.doubtful | withdrawn)
    return Lexicon.of(Loaded(today.source, today.length, then, today.own, today.skipped, edition=release))
