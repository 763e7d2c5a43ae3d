"""The Service: what every request is answered with, and the game that a request describes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from sussed._advice.adviser import ADVISER, Adviser
from sussed._errors import InputError, quote
from sussed._game.boards import Boards, boards_after, parse_rows
from sussed._game.lexicon import Lexicon
from sussed._game.position import Position
from sussed._progress import Progress, Watcher
from sussed._service.request import GameRequest, ListSource


@dataclass(frozen=True)
class Service:
    """`watch` is given progress, and may raise to stop the work. `notice` is given warnings for the user."""

    lists: ListSource
    threads: int | None = None
    watch: Watcher = lambda _: None
    notice: Callable[[str], None] = lambda _: None
    solve_bytes: int | None = None  # if given, the most that `solve` may take for its table, and again for its cache

    def lexicon(self, request: GameRequest, typed: Sequence[str | None] = ()) -> Lexicon:
        """The lists, at the length asked for, or else at that of the first word that was `typed`."""
        word = None if request.length or request.own_list else next(filter(None, typed), None)
        length = len(self.lists.letters(request).word(word)) if word else request.length
        try:
            return self.lists.lexicon(request, length).without(*request.refused)
        except InputError as error:
            if word and error.code == "no_list" and "length" in error.facts:
                raise error.prefixed(f"{quote(word)} has {length} tiles, but ", word=word) from None
            raise

    def game(self, request: GameRequest, typed: Sequence[str | None] = ()) -> Boards:
        rows = parse_rows(request.rows, self.lists.letters(request))
        lexicon = self.lexicon(request, [*(row.guess for row in rows), *typed])
        boards = boards_after(lexicon, rows, request.boards, request.mode, request.turns)
        for guess in boards.guesses:
            self.notice_if_unknown(lexicon, guess)
        return boards

    def position(self, request: GameRequest, typed: Sequence[str | None] = ()) -> Position:
        """For a question about one board."""
        if (request.boards or 1) > 1:
            remedy = "{boards} goes with the assistant, suggest, play and evaluate"
            raise InputError("this takes one board", "bad_argument", remedy=remedy, option="boards")
        return self.game(replace(request, boards=1), typed).positions[0]

    def notice_if_unknown(self, lexicon: Lexicon, guess: str) -> None:
        """The game may know words that our list does not, so an unknown guess is taken."""
        if guess not in lexicon:
            self.notice(f"{guess!r} is not in the word list; taking it as typed.")

    @property
    def adviser(self) -> Adviser:
        return ADVISER.using(self.threads, lambda: self.watch(Progress(0, 0, "")))
