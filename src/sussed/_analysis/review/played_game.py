"""The rows of a game to review, from what its player gives: guesses, rows, the answer, the share text."""

from collections.abc import Iterable

from sussed._errors import InputError, quote, word_list
from sussed._game import Lexicon, Position
from sussed._game.colours import Row, colours_of, is_win, parse_colours, split_row
from sussed._game.share import read_share
from sussed._sentences import review as say


def played_game(
    start: Position, played: Iterable[str | tuple[str, str]], answer: str | None, share: str | None
) -> tuple[list[Row], str | None]:
    """The rows, and the answer if anything tells it.

    Colours that are not given come from the answer, which is by default the last guess.
    """
    lexicon, first_row = start.lexicon, len(start.rows) + 1
    typed = [_row(lexicon, each, number) for number, each in enumerate(word_list("guesses", played), first_row)]
    if not typed:
        raise InputError(say.no_guesses(), "bad_argument", option="guesses")
    shared = [] if share is None else read_share(share, lexicon.length, len(typed))
    last_colours = shared[-1] if shared else typed[-1].colours
    if answer is not None:
        answer = lexicon.spell(answer)
    elif not last_colours or is_win(last_colours):
        answer = typed[-1].guess

    guesses = [row.guess for row in typed]
    if answer is not None:
        actual = [colours_of(lexicon.tiles(guess), lexicon.tiles(answer)) for guess in guesses]
    elif shared:
        fits = start.with_rows(zip(guesses, shared, strict=True), mode="normal").remaining
        actual = shared if fits else _other_way_round(lexicon, shared)
    else:
        actual = [row.colours for row in typed]
    if not shared or actual == _other_way_round(lexicon, shared):
        shared = actual  # the share text has nothing to contradict

    for index, row in enumerate(typed):
        try:
            _require_agreement(row, actual[index], shared[index], answer)
        except InputError as error:
            raise error.in_row(first_row + index) from None
    return list(map(Row, guesses, actual)), answer


def _other_way_round(lexicon: Lexicon, shared: list[str]) -> list[str]:
    """Right-to-left games differ in which way they write their squares. Other games have only the one way."""
    return [colours[::-1] for colours in shared] if lexicon.words.right_to_left else shared


def _require_agreement(typed: Row, actual: str, shared: str, answer: str | None) -> None:
    guess = quote(typed.guess)
    if not actual:
        raise InputError(say.no_colours(guess=guess), "bad_colours", remedy=say.give_colours)
    if typed.colours not in ("", actual):
        if answer is None:
            raise InputError(say.typed_against_share(guess=guess, actual=actual, typed=typed.colours), "bad_colours")
        cause = say.typed_against_answer(guess=guess, answer=quote(answer), actual=actual, typed=typed.colours)
        raise InputError(cause, "bad_colours")
    if shared != actual:  # without an answer, the actual colours are the shared ones
        cause = say.shared_against_answer(guess=guess, answer=quote(answer), actual=actual, shared=shared)
        raise InputError(cause, "bad_share")


def guess_in(text: str) -> str:
    """The word of a row that may have colours."""
    guess, colours = split_row(text)
    return guess if colours and len(guess.split()) <= 1 else text  # share text may have a colon too


def _row(lexicon: Lexicon, played: str | tuple[str, str], number: int) -> Row:
    """Its colours are empty if none were given."""
    colours: str | None
    if isinstance(played, tuple) and len(played) == 2:
        guess, colours = played
    elif isinstance(played, str) and played not in lexicon:  # a word of an own list may have a colon
        guess, colours = split_row(played)
    else:
        guess, colours = played, None
    try:
        return Row(lexicon.spell(guess), parse_colours(colours, lexicon.length) if colours else "")
    except InputError as error:
        raise error.in_row(number) from None
