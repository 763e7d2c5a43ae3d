"""The Times's past answers, and the dates that choose among them."""

import datetime
import functools

from sussed._errors import InputError, quote
from sussed._sentences import words as say
from sussed._words.games import DATA, GameSource

PAST_ANSWERS = DATA / "past" / "en.txt"

_LENGTH = 5


def parse_date(date: object) -> datetime.date:
    """A date, `today`, or text such as 2026-02-01. Today goes by the local clock, as the game does."""
    if isinstance(date, datetime.date):
        return datetime.date(date.year, date.month, date.day)  # a datetime loses its time
    text = date.strip().lower() if isinstance(date, str) else ""
    try:
        return datetime.date.today() if text == "today" else datetime.date.fromisoformat(text)
    except ValueError:
        raise InputError(say.bad_date(date=quote(date)), "bad_argument", option="date") from None


def require_dated_game(source: GameSource, length: int) -> None:
    """A user's own list, with no language named, may well be Wordle's."""
    if length != _LENGTH or source.language not in ("en", None):
        raise InputError(say.game_has_no_dates(), "bad_argument", remedy=say.give_past_answers, option="date")


def answers_before(date: datetime.date) -> list[str]:
    return [answer for day, answer in _record().items() if day < date]


def last_known_day() -> datetime.date:
    return max(_record())


@functools.cache
def _record() -> dict[datetime.date, str]:
    cells = PAST_ANSWERS.read_text(encoding="utf-8").partition("\n\n")[2].split()  # the credits end at a blank line
    return dict(zip(map(datetime.date.fromisoformat, cells[::2]), cells[1::2], strict=True))
