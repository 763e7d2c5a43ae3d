"""The Service: a request, the game that it describes, and what it is answered with."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from sussed._advice.adviser import ADVISER, Adviser
from sussed._errors import InputError, quote
from sussed._game import Lexicon, Mode, Position
from sussed._game.boards import Boards, SharedRow, board_count, parse_rows
from sussed._game.clues import pattern_tiles
from sussed._game.fixed_openers import split_at_commas
from sussed._game.named_games import UNNAMED, NamedGame
from sussed._results import Progress, Watcher
from sussed._sentences import game as game_says, page as say, words as words_say
from sussed._words.languages import DEFAULT_LANGUAGE, LanguageSource, language_that_spells
from sussed._words.letters import Letters


@dataclass(frozen=True, kw_only=True)
class GameRequest:
    """The fields are named as the API's keys are. None stands for one that was not given."""

    game: NamedGame = UNNAMED  # its options are among the other fields already: see `NamedGame.options`
    lang: str | LanguageSource | None = None
    length: int | None = None
    own_list: str | None = None  # the name of an upload, which replaces `lang` and `length`
    hard: bool = False
    strict: bool = False
    turns: int | None = None
    boards: int | None = None
    refused: Sequence[str] = ()
    rows: Sequence[str] = ()  # each written GUESS:COLOURS
    vocabulary: str | None = None
    date: str | None = None
    past: Sequence[str] = ()
    pattern: str = ""
    with_: str = ""  # the key is `with`
    without: str = ""
    first_letter: str = ""
    adversary: bool = False

    @property
    def mode(self) -> Mode:
        """Strict mode implies hard mode, so it wins when both are given."""
        return "strict" if self.strict else "hard" if self.hard else "normal"


class ListSource(Protocol):
    """Where lists come from: files for the command line, memory for a server."""

    def letters(self, request: GameRequest) -> Letters:
        """The letter rules, which tell the length of a typed word before any list is loaded."""

    def lexicon(self, request: GameRequest, length: int | None) -> Lexicon:
        """The lists at this length, or else at their own."""

    def past(self, request: GameRequest, lexicon: Lexicon) -> Sequence[str]:
        """The used answers that the user names."""


@dataclass(frozen=True)
class Service:
    """`watch` is given progress, and may raise to stop the work. `notice` is given warnings for the user."""

    lists: ListSource
    threads: int | None = None
    watch: Watcher = lambda _: None
    notice: Callable[[str], None] = lambda _: None
    solve_bytes: int | None = None  # if given, the most that `solve` may take for its table, and again for its cache
    request: GameRequest = field(default_factory=GameRequest)

    def with_request(self, **keys: Any) -> "Service":
        """The same service, with these keys of the request changed."""
        return replace(self, request=replace(self.request, **keys))

    @property
    def letters(self) -> Letters:
        return self.lists.letters(self.request)

    def lexicon(self, typed: Sequence[str | None] = ()) -> Lexicon:
        """The lists, at the length asked for, or else at that of the first word that was `typed`, or of the pattern.

        One text may hold several words, as "parse,clint" does.
        """
        text = next(filter(None, typed), "")
        first_word = next(filter(None, split_at_commas(text)), "")
        try:
            return self._lexicon_for(first_word)
        except InputError:
            if first_word != text:
                with contextlib.suppress(InputError):  # on an own list, a comma may be a tile
                    return self._lexicon_for(text)
            raise

    def _lexicon_for(self, word: str) -> Lexicon:
        request, length = self.request, self.request.length
        if not length and not request.own_list:
            with self.suggesting_a_language():
                tiles = self.letters.word(word) if word else pattern_tiles(self.letters, request.pattern)
            length = request.game.length_for(len(tiles) or None)
        try:
            return self.lists.lexicon(request, length).without(*request.refused)
        except InputError as error:
            text = word or request.pattern
            if text and not request.length and error.code == "no_list" and "length" in error.facts:
                cause = say.no_list_for_word(word=quote(text), count=error.facts["length"], cause=error.message.cause)
                raise error.restated(cause, word=text) from None
            raise

    def game(self, typed: Sequence[str | None] = (), *, for_file: bool = False) -> Boards:
        """`for_file` holds back the notice of unknown rows, as a file may choose an earlier edition that has them."""
        request = self.request
        with self.suggesting_a_language():
            rows = self.rows()
        words = [*(row.guess for row in rows), *filter(None, typed)]
        lexicon = self.lexicon(words)
        if not rows:  # a row has its length twice, in its word and its colours
            self.notice_length(lexicon, typed)
        boards = self.start(lexicon, request.boards or board_count(rows))
        if words and boards.positions[0].lacks_first_letter:
            boards = boards.shaped_like(split_at_commas(words[0])[0])
        for row in rows:
            boards = boards.after(*row)
        is_length_open = request.game.length_varies() and not (request.length or request.pattern or words)
        if is_length_open and not for_file and not boards.positions[0].lacks_first_letter:
            self.notice(say.length_changes(game=request.game.title, length=lexicon.length))
        if not for_file:
            self.notice_if_unknown(lexicon, *boards.guesses)
        return boards

    def rows(self) -> list[SharedRow]:
        request = self.request
        return parse_rows(request.rows, self.letters, request.game.marks, needs_colours=not request.adversary)

    def notice_length(self, lexicon: Lexicon, typed: Sequence[str | None]) -> None:
        """A slip of the finger, in a word or in a pattern's dots, would choose another game unseen."""
        is_meant = self.request.length or self.request.game.lengths
        if is_meant or not lexicon.is_bundled or lexicon.length == lexicon.source.length:
            return
        if words := [word for text in typed for word in split_at_commas(text or "") if word]:
            self.notice(say.length_of_word(word=quote(words[0]), count=lexicon.length))
        elif self.request.pattern:
            self.notice(say.length_of_pattern(count=lexicon.length))

    def start(self, lexicon: Lexicon, boards: int) -> Boards:
        """The request's game before its first row."""
        request = self.request
        return Boards(
            lexicon,
            boards,
            mode=request.mode,
            turns=request.turns,
            vocabulary=request.vocabulary,
            date=request.date,
            past=self.lists.past(request, lexicon),
            pattern=request.pattern,
            with_=request.with_,
            without=request.without,
            first_letter=request.first_letter,
            adversary=request.adversary,
            game=request.game.with_any_length(),  # so that it stays at the lexicon's
        )

    def on_day(self, boards: Boards, date: str | None) -> Boards:
        """The same game under another date, or none."""
        past = self.lists.past(replace(self.request, date=date), boards.lexicon)
        return boards.with_options(date=date, past=past)

    def position(self, typed: Sequence[str | None] = (), *, for_file: bool = False) -> Position:
        """For a question about one board."""
        if (self.request.boards or 1) > 1:
            raise InputError(say.takes_one_board(), "bad_argument", remedy=say.where_boards_go, option="boards")
        return self.with_request(boards=1).game(typed, for_file=for_file).positions[0]

    def notice_if_unknown(self, lexicon: Lexicon, *guesses: str) -> None:
        """The game may know words that our list does not, so an unknown guess is taken."""
        for guess in guesses:
            if guess not in lexicon:
                self.notice(game_says.taken_as_typed(word=quote(guess)))

    def notice_date(self, position: Position) -> None:
        """For a result that has no notes of its own."""
        for note in position.used.notes():
            self.notice(note)

    @property
    def adviser(self) -> Adviser:
        return ADVISER.using(self.threads, lambda: self.watch(Progress(0, 0, "")))

    @contextlib.contextmanager
    def suggesting_a_language(self) -> Iterator[None]:
        """A word in other letters than the game's most likely belongs to another game.

        If the player chose the language, it is more likely romanised, so it has to be an answer of the other game.
        """
        try:
            yield
        except InputError as error:
            is_foreign = error.code == "bad_word" and "tile" in error.facts and self.request.own_list is None
            is_chosen = self.request.lang not in (None, DEFAULT_LANGUAGE)
            if is_foreign and (code := language_that_spells(str(error.facts["word"]), as_answer=is_chosen)):
                remedy = words_say.try_language(lang="{lang}", code=code)  # each front end names that option itself
                facts = error.facts | {"lang": code}
                raise InputError(error.message.cause, error.code, remedy=remedy, **facts) from None
            raise
