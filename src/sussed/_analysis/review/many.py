"""Reviewing many games, one a line."""

from collections.abc import Callable, Iterable

from sussed._advice.adviser import ADVISER
from sussed._analysis.review.graded_game import Review, review_by
from sussed._analysis.review.played import split_line
from sussed._errors import InputError, word_list, wrong_argument
from sussed._game import Boards, Position, as_boards
from sussed._results import Progress, Result, Watcher, watcher
from sussed._sentences import review as say

MOST_GAMES = 100_000


class UngradedLine(Result):
    line: int  # from 1
    error: str


class Reviews(Result):
    games: list[Review | UngradedLine]


def reviews(
    position: Position | Boards, games: Iterable[str], *, threads: int | None = None, progress: Watcher | None = None
) -> Reviews:
    """Each game is a line such as "crane moist:bybbb float". One that cannot be graded does not stop the rest."""
    start, adviser = as_boards(position), ADVISER.using(threads)
    return review_lines(games, lambda played, answer: review_by(adviser, start, played, answer), watcher(progress))


def review_lines(lines: Iterable[str], grade: Callable[[list[str], str | None], Review], watch: Watcher) -> Reviews:
    """`grade` is given what was played, and any answer. Blank lines, and those that start with #, are passed over."""
    lines = word_list("games", lines)
    if wrong := [line for line in lines if not isinstance(line, str)]:
        raise wrong_argument("games", "lines of text", wrong[0])
    numbered = [(number, line) for number, line in enumerate(lines, 1) if line.strip(' \t\r\n,;"')[:1] not in ("", "#")]
    if len(numbered) > MOST_GAMES:
        raise InputError(say.too_many_games(limit=MOST_GAMES), "too_large", limit=MOST_GAMES)
    if not numbered:
        raise InputError(say.no_games(), "bad_argument", option="games")
    games: list[Review | UngradedLine] = []
    for number, line in numbered:
        try:
            games.append(grade(*split_line(line)))
        except InputError as error:
            games.append(UngradedLine(number, error.message.cause))
        watch(Progress(len(games), len(numbered), "games"))
    return Reviews(games)
