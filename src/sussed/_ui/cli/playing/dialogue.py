"""What the assistant does with each line that is typed during one game."""

import re
from collections.abc import Callable, Iterable

from rich.console import RenderableType
from rich.table import Table

from sussed._advice.adviser import USUALLY_SHOWN
from sussed._errors import InputError, quote
from sussed._game import Boards, Position
from sussed._game.colours import GREEN, GREY, UNSETTLED, YELLOW
from sussed._game.marks import Marks, count_colours, marks_in, parse_colours, require_known_shortcodes, with_squares
from sussed._sentences import terminal as say
from sussed._service.service import Service
from sussed._session.advice import Advice
from sussed._session.history import history
from sussed._session.memory import Memory
from sussed._session.session import Session
from sussed._session.words_left import letters
from sussed._ui.cli.playing import advice_views, reviewing
from sussed._ui.cli.playing.history_views import history_view
from sussed._ui.cli.playing.review_views import review_view
from sussed._ui.cli.terminal import ask, plain, show
from sussed._words.input_methods import in_ascii
from sussed._words.languages import bare_name

_ALIASES = {"?": "help", "exit": "quit", "q": "quit", "refuse": "refused"}
_TAKE_NO_ARGUMENT = {"help", "undo", "hint", "list", "more", "letters", "history", "explain"}
COMMANDS = _TAKE_NO_ARGUMENT | {"why", "rate", "date", "review", "edit", "refused"}


def command_in(line: str) -> tuple[str, str]:
    """The line's first word as the name of a command, and the rest."""
    name, _, rest = line.removeprefix("/").partition(" ")
    return _ALIASES.get(name.lower(), name.lower()), rest.strip()


def yes_or_no(reply: str) -> str | None:
    """'yes' or 'no' for that word or its first letter, in English or the player's language; otherwise None."""
    if not reply.isalpha():  # such as Sutom's pattern n......
        return None
    for english, own in (("yes", bare_name(say.yes())), ("no", bare_name(say.no()))):
        if bare_name(reply) in (english, english[:1], own, own[:1]):
            return english
    return None


def word_and_colours(line: str) -> tuple[str, str]:
    """A colon or a space may part them. The colours are empty if the line has none."""
    require_known_shortcodes(line, "bad_colours")
    word, *colours = re.split(r"\s*[:：]\s*|\s+", with_squares(line).strip(), maxsplit=1)
    return word, "".join(colours)


def colours_by_board(boards: Boards, text: str) -> list[str]:
    """For one board or several, which commas or spaces separate. Spaces may also stand between tiles."""
    length, own, text = boards.lexicon.length, boards.marks, with_squares(in_ascii(text))
    if "," in text:
        return [parse_colours(field, length, own) if field.strip() else "" for field in text.split(",")]
    if len(boards.positions) > 1 and all(len(field) >= length for field in text.split()):
        return [parse_colours(field, length, own) for field in text.split()]
    return [parse_colours(text, length, own)]


def _colour_keys(own: Marks) -> str:
    """The game's own letter for each colour, where it has one."""
    letters = {colour: mark for mark, colour in own.items() if mark.isalpha()}
    return " ".join(letters.get(colour, colour) for colour in (GREEN, YELLOW, GREY))


class Dialogue:
    """A line that cannot be obeyed raises InputError, and changes nothing."""

    def __init__(self, service: Service, session: Session, memory: Memory, spoilers: bool) -> None:
        self.service, self.session, self.memory, self.spoilers = service, session, memory, spoilers
        self.guess: str | None = None  # typed, and waiting for its colours
        self.given: list[str] = []  # its colours so far, for the unsolved boards in order
        self.date = service.request.date  # as it was typed, so "today" stays true
        self.shown = USUALLY_SHOWN  # suggestions
        self.told: set[str] = set()  # notes that need saying only once
        self.commands: dict[str, Callable[[str], None]] = {
            "help": lambda _: show("", *_help(self.session.boards.positions[0]), ""),
            "hint": lambda _: show(self.session.hint()),
            "why": lambda rest: show(*self.session.why_not(self.word(rest.removeprefix("not ").rstrip("?")))),
            "list": lambda _: self.show_each_board(advice_views.chances_view),
            "letters": lambda _: self.show_each_board(self.letters_view),
            "more": self.more,
            "rate": self.rate,
            "explain": lambda _: show(*advice_views.scope_view(self.listed(self.shown))),
            "date": self.set_date,
            "review": self.review,
            "history": lambda _: show("", *history_view(history()), ""),
            "undo": self.undo,
            "edit": self.edit,
            "refused": self.refuse,
        }

    @property
    def unsolved(self) -> list[int]:
        return [board for board, position in enumerate(self.session.boards.positions) if not position.won]

    def prompt(self) -> str:
        boards = self.session.boards
        if not self.guess:
            turn = len(boards.guesses) + 1
            return say.ask_guess(turn=turn) if self.spoilers else say.ask_guess_or_hint(turn=turn, hint="hint")
        question = say.ask_colours_leftward if boards.lexicon.words.right_to_left else say.ask_colours
        text = question(word=self.guess, keys=_colour_keys(boards.marks))
        return say.on_board(board=self.unsolved[len(self.given)] + 1, text=text) if len(boards.positions) > 1 else text

    def advise(self) -> None:
        """Show the game as it now stands, and start afresh on the next row."""
        self.guess, self.given, self.shown = None, [], USUALLY_SHOWN
        advice = self.session.advice(self.shown)
        show("", *advice_views.advice_view(advice, spoilers=self.spoilers, keys=True, told=self.told), "")
        self.told.update(advice.game.positions[0].used.notes())

    def obey(self, line: str) -> None:
        name, rest = command_in(line)
        repairs = dict(zip(advice_views.FIX_KEYS, self.session.advice(self.shown).fixes, strict=False))
        if line.lower() in repairs and not self.guess:
            self.session.repair(repairs[line.lower()])
        elif name in self.commands and (line.startswith("/") or not self.is_row(name, rest)):
            self.commands[name](rest)
        elif self.guess and line:
            self.take_colours(self.guess, line)
        elif self.corrects_the_reply(line):
            self.edit(f"{len(self.session.boards.guesses)} {line}")
        elif line:
            text, colours = word_and_colours(line)
            guess = self.session.vet(self.word(text))
            self.service.notice_if_unknown(self.session.boards.lexicon, guess)
            if colours:
                self.take_colours(guess, colours)
            elif self.session.boards.adversary and self.session.boards.unsolved:
                self.session.play(guess, [])
            self.guess = guess

    def corrects_the_reply(self, line: str) -> bool:
        """Whether it is colours for the last row, which the adversary's reply has filled in."""
        boards = self.session.boards
        if not boards.adversary or not boards.guesses:
            return False
        return count_colours(line, boards.marks) == boards.lexicon.length and line not in boards.lexicon

    def is_row(self, command: str, rest: str) -> bool:
        """Whether a line that starts like a command is a word of the game with its colours."""
        boards = self.session.boards
        if not rest or boards.won:
            return False
        try:
            boards.lexicon.tiles(command)
            colours_by_board(boards, rest)
        except InputError:
            return command in _TAKE_NO_ARGUMENT  # so that a slip in the colours of the word undo takes back no row
        return True

    def word(self, text: str) -> str:
        """A word, or a suggestion's number."""
        if not text:
            raise InputError(say.name_a_word())
        if not text.isdecimal() or len(text) >= self.session.boards.lexicon.length:  # a word may be made of digits
            return text
        offered = self.listed(self.shown).suggestions
        if not 1 <= int(text) <= len(offered):
            raise InputError(say.no_such_suggestion(number=quote(text)))
        return offered[int(text) - 1].word

    def listed(self, top: int) -> Advice:
        """The advice, for a player who may see its words."""
        if not self.spoilers:
            raise InputError(say.no_list_with_hints(option="--hints", hint="hint"))
        return self.session.advice(top)

    def take_colours(self, guess: str, text: str) -> None:
        count, unsolved = len(self.session.boards.positions), self.unsolved
        typed = colours_by_board(self.session.boards, self.asking_about_unclear(text))
        if len(typed) == count and not self.given:
            return self.session.play(guess, typed)
        given = self.given + list(filter(None, typed))
        if len(given) > len(unsolved):
            raise InputError(say.too_many_colours(count=len(unsolved)), "bad_colours")
        if len(given) == len(unsolved):
            by_board = dict(zip(unsolved, given, strict=True))
            return self.session.play(guess, [by_board.get(board, "") for board in range(count)])
        self.given = given

    def asking_about_unclear(self, text: str) -> str:
        """One board's colours, with the player's reply in place of each mark that may hide yellow or grey."""
        own = self.session.boards.marks
        if count_colours(text, own) != self.session.boards.lexicon.length:
            return text
        settled = ""
        for place, mark in enumerate(marks_in(text), 1):
            if own.get(mark) == UNSETTLED:
                reply = ask(say.ask_unclear(mark=mark, place=place, yellow=YELLOW, grey=GREY))
                settled += parse_colours(reply or GREY, 1)
            else:
                settled += mark
        return settled

    def more(self, _: str) -> None:
        advice = self.listed(self.shown + USUALLY_SHOWN)
        if further := advice.suggestions[self.shown :]:
            show(*advice_views.suggestion_table(further, advice.measure, first=self.shown + 1))
            self.shown += USUALLY_SHOWN
        else:
            show(say.no_more_suggestions())

    def rate(self, rest: str) -> None:
        word = self.session.vet(self.word(rest or self.guess or ""))
        advice = self.session.advice(self.shown)
        rated = self.session.rate(word, self.shown)
        self.service.notice_if_unknown(self.session.boards.lexicon, rated.word)
        show(*advice_views.rated_view([rated], advice, spoilers=self.spoilers))
        if warning := advice.warning_about(rated):
            show(plain(warning, "yellow"))

    def show_each_board(self, view: Callable[[Position], Iterable[RenderableType]]) -> None:
        positions = self.session.boards.positions
        for board in self.unsolved:
            if len(positions) > 1:
                show(plain(say.board(board=board + 1), "dim"))
            show(*view(positions[board]))

    def letters_view(self, position: Position) -> Iterable[RenderableType]:
        return advice_views.letters_view(letters(position), shares=self.spoilers)

    def take_date(self, date: str | None) -> None:
        self.session.boards = self.service.on_day(self.session.boards, date)
        self.date = date

    def set_date(self, rest: str) -> None:
        """`today` and `off` are remembered. With no date, it only says which is in force."""
        if choice := rest.lower():
            self.take_date(None if choice == "off" else choice)
        if choice in ("today", "off"):
            self.memory.set_plays_today(choice == "today")
        day = self.session.boards.positions[0].day
        show(say.date_is_on(day=day, off="date off") if day else say.date_is_off(today="date today"))

    def review(self, answer: str) -> None:
        boards, adviser = self.session.boards, self.session.adviser
        show("", *review_view(reviewing.review_of(boards, adviser, answer or None)), "")
        if answer and boards.is_over:
            reviewing.keep_finished(boards, self.memory, adviser, answer)

    def undo(self, _: str) -> None:
        if self.guess:
            self.guess, self.given = None, []
        else:
            self.session.undo()

    def edit(self, rest: str) -> None:
        row, _, change = rest.partition(" ")
        boards = self.session.boards
        if not row.isdecimal() or len(row) > 6 or not change.strip():
            raise InputError(say.how_to_edit(example="edit 2 bbyyg"))
        try:
            guess, colours = None, colours_by_board(boards, change)
        except InputError:
            guess, typed = word_and_colours(change)
            if not typed and guess not in boards.lexicon:
                raise
            colours = colours_by_board(boards, typed) if typed else []
        self.session.edit(int(row), guess, colours)
        if guess:
            self.service.notice_if_unknown(boards.lexicon, self.session.boards.guesses[int(row) - 1])

    def refuse(self, rest: str) -> None:
        """With no word named, it is the one that waits for its colours, or else the first suggestion."""
        word = self.session.refuse(self.word(rest or self.guess or ("1" if self.spoilers else "")))
        self.memory.refuse([word])
        show(say.dropped_for_now(word=word) if self.memory.has_failed else say.dropped(word=word))


def _help(position: Position) -> list[RenderableType]:
    own_keys = _colour_keys(position.game.marks)
    meanings = {
        "bbybg": say.help_colours(),
        **({own_keys: say.help_own_colours()} if own_keys != _colour_keys({}) else {}),
        "00102": say.help_other_colours(),
        "crane bbybg": say.help_at_once(),
        "1 bbybg": say.help_by_number(),
        **({"crane": say.help_adversary()} if position.adversary else {}),
        "1 bbybg gybbb": say.help_boards(),
        "undo": say.help_undo(),
        "edit 2 crane bbyyg": say.help_edit(),
        "a, b, c...": say.help_repair(),
        "refused tarse": say.help_refused(),
        "more": say.help_more(),
        "rate crane": say.help_rate(),
        "explain": say.help_explain(),
        "why crane": say.help_why(),
        "hint": say.help_hint(),
        "list": say.help_list(),
        "letters": say.help_letters(),
        "date today, date off": say.help_date(day="2026-02-01"),
        "review, review float": say.help_review(),
        "history": say.help_history(),
        "new": say.help_new(),
        "quit": say.help_quit(),
    }
    grid = Table.grid(padding=(0, 2))
    for typed, meaning in meanings.items():
        grid.add_row(f"  {typed}", meaning)
    return [say.help_opening(), "", grid, "", say.help_closing(example="undo:bbyb")]
