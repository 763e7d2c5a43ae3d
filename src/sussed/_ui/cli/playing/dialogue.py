"""What the assistant does with each line that is typed during one game."""

from collections.abc import Callable

from sussed._advice.best.leaders import USUALLY_SHOWN
from sussed._errors import InputError, counted, quote
from sussed._game.used import notes_on_date
from sussed._service.service import Service
from sussed._session.history import history
from sussed._session.letter_facts import letters
from sussed._session.memory import Memory
from sussed._session.session import Session
from sussed._ui.cli import views
from sussed._ui.cli.playing import advice_views, review_views
from sussed._ui.cli.playing.finished import review_of
from sussed._ui.cli.playing.suggestion_views import suggestion_table
from sussed._ui.cli.playing.typed_rows import colours_by_board, word_and_colours
from sussed._ui.cli.terminal import show

_HELP = """\
Play a word in your game. Then give me that word, or its number in the list, and its colours.

  colours         g green, y yellow, b grey, first tile first: bbybg
                  (x . - _ for grey, 2 1 0 and pasted squares work too)
  at once         crane bbybg, or 1 bbybg; for several boards, crane bbybg gybbb
  undo            take back the last row
  edit 2 bbyyg    change the colours of row 2; or its word too: edit 2 crane bbyyg
  a, b, c...      apply the repair with that letter
  refused         the game would not take this word; or name it: refused 3, refused tarse
  more            further suggestions
  rate crane      what a word of your own is worth
  why crane       name the row and tile that rule a word out
  hint            a count, then a letter, then a word
  list            every word that still fits, with its chance
  letters         what is known of each letter
  date today      count the Times's past answers as unlikely; or date 2026-02-01, or date off
  review          grade your guesses; after a loss, name the answer too: review float
  history         your finished games
  new             start another game
  quit            leave; the game is kept for next time

To play a word that is also a command, give its colours with it: undo:bbyb. A / always makes a command: /more."""
_ALIASES = {"?": "help", "exit": "quit", "q": "quit", "refuse": "refused"}
_TAKE_NO_ARGUMENT = {"help", "undo", "hint", "list", "more", "letters", "history"}
# Typed alone, these are guesses in a game that has them as words.
_GUESSES_FIRST = {"more", "rate", "letters", "date", "review", "history"}


def command_in(line: str) -> tuple[str, str]:
    """The line's first word as the name of a command, and the rest."""
    name, _, rest = line.removeprefix("/").partition(" ")
    return _ALIASES.get(name.lower(), name.lower()), rest.strip()


class Dialogue:
    """A line that cannot be obeyed raises InputError, and changes nothing."""

    def __init__(self, service: Service, session: Session, memory: Memory, spoilers: bool) -> None:
        self.service, self.session, self.memory, self.spoilers = service, session, memory, spoilers
        self.guess: str | None = None  # typed, and waiting for its colours
        self.given: list[str] = []  # its colours so far, for the unsolved boards in order
        self.shown = USUALLY_SHOWN  # suggestions
        self.told: set[str] = set()  # notes that need saying only once
        self.commands: dict[str, Callable[[str], None]] = {
            "help": lambda _: show("", _HELP, ""),
            "hint": lambda _: show(self.session.hint()),
            "why": lambda rest: show(*self.session.why_not(self.word(rest.removeprefix("not ").rstrip("?")))),
            "list": lambda _: show(*advice_views.chances_view(self.session.boards)),
            "letters": self.show_letters,
            "more": self.more,
            "rate": self.rate,
            "date": self.set_date,
            "review": self.review,
            "history": lambda _: show("", *review_views.history_view(history()), ""),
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
            return f"Guess {len(boards.guesses) + 1} ({'number or word' if self.spoilers else 'word, or hint'}) > "
        where = f" on board {self.unsolved[len(self.given)] + 1}" if len(boards.positions) > 1 else ""
        return f"Colours for {self.guess}{where} (g y b, {views.colour_order(boards.positions[0])}) > "

    def advise(self) -> None:
        """Show the game as it now stands, and start afresh on the next row."""
        self.guess, self.given, self.shown = None, [], USUALLY_SHOWN
        advice = self.session.advice(self.shown)
        show("", *advice_views.advice_view(advice, spoilers=self.spoilers, keys=True, told=self.told), "")
        self.told.update(notes_on_date(advice.game.positions[0].day))

    def obey(self, line: str) -> None:
        name, rest = command_in(line)
        repairs = dict(zip(advice_views.FIX_KEYS, self.session.advice(self.shown).fixes, strict=False))
        if line.lower() in repairs and not self.guess:
            self.session.repair(repairs[line.lower()])
        elif self.is_command(line):
            self.commands[name](rest)
        elif self.guess and line:
            self.take_colours(self.guess, line)
        elif line:
            text, colours = word_and_colours(line)
            guess = self.session.vet(self.word(text))
            self.service.notice_if_unknown(self.session.boards.lexicon, guess)
            if colours:
                self.take_colours(guess, colours)
            self.guess = guess

    def is_command(self, line: str) -> bool:
        """A line that starts like a command may also be a word of the game, with or without its colours."""
        (name, rest), boards = command_in(line), self.session.boards
        if name not in self.commands or line.startswith("/") or boards.won:
            return name in self.commands
        if not rest:
            is_a_guess = name in _GUESSES_FIRST and name in boards.lexicon and not self.guess
            return not is_a_guess
        return name not in _TAKE_NO_ARGUMENT and not self.reads_as_row(name, rest)

    def reads_as_row(self, word: str, colours: str) -> bool:
        try:
            self.session.boards.lexicon.tiles(word)
            colours_by_board(self.session.boards, colours)
        except InputError:
            return False
        return True

    def word(self, text: str) -> str:
        """A word, or a suggestion's number."""
        if not text:
            raise InputError("name a word", "bad_argument")
        if not text.isdecimal() or len(text) >= self.session.boards.lexicon.length:  # a word may be made of digits
            return text
        if not self.spoilers:
            raise InputError("there is no numbered list with --hints; type the word", "bad_argument")
        offered = self.session.advice(self.shown).suggestions
        if not 1 <= int(text) <= len(offered):
            raise InputError(f"there is no suggestion {quote(text)}", "bad_argument")
        return offered[int(text) - 1].word

    def take_colours(self, guess: str, text: str) -> None:
        count, unsolved = len(self.session.boards.positions), self.unsolved
        typed = colours_by_board(self.session.boards, text)
        if len(typed) == count and not self.given:
            return self.session.play(guess, typed)
        given = self.given + list(filter(None, typed))
        if len(given) > len(unsolved):
            raise InputError(
                f"that is {len(given)} sets of colours for {counted(len(unsolved), 'unsolved board')}", "bad_colours"
            )
        if len(given) == len(unsolved):
            by_board = dict(zip(unsolved, given, strict=True))
            return self.session.play(guess, [by_board.get(board, "") for board in range(count)])
        self.given = given

    def more(self, _: str) -> None:
        if not self.spoilers:
            raise InputError("no word is shown with --hints; type hint", "bad_argument")
        advice = self.session.advice(self.shown + USUALLY_SHOWN)
        if further := advice.suggestions[self.shown :]:
            show(*suggestion_table(further, advice.measure, first=self.shown + 1))
            self.shown += USUALLY_SHOWN
        else:
            show("No other word is worth playing.")

    def rate(self, rest: str) -> None:
        word = self.session.vet(self.word(rest or self.guess or ""))
        advice = self.session.advice(self.shown)
        rated = advice.suggestion_for(word) or self.session.rate(word)
        self.service.notice_if_unknown(self.session.boards.lexicon, rated.word)
        show(*advice_views.rated_view([rated], advice, spoilers=self.spoilers))

    def show_letters(self, _: str) -> None:
        for board in self.unsolved:
            position = self.session.boards.positions[board]
            label = [f"Board {board + 1}"] if len(self.session.boards.positions) > 1 else []
            show(*label, *advice_views.letters_view(letters(position), shares=self.spoilers))

    def set_date(self, rest: str) -> None:
        """`today` and `off` are remembered. With no date, it only says which is in force."""
        if choice := rest.lower():
            self.session.boards = self.session.boards.with_options(date=None if choice == "off" else choice)
        if choice in ("today", "off"):
            self.memory.set_plays_today(choice == "today")
        if day := self.session.boards.positions[0].day:
            show(f"The Times's answers from before {day} count as unlikely. Type date off to stop that.")
        else:
            show("Past answers count like any others. Type date today to make them unlikely.")

    def review(self, answer: str) -> None:
        show("", *review_views.review_view(review_of(self.session.boards, self.session.adviser, answer or None)), "")

    def undo(self, _: str) -> None:
        if self.guess:
            self.guess, self.given = None, []
        else:
            self.session.undo()

    def edit(self, rest: str) -> None:
        row, _, change = rest.partition(" ")
        boards = self.session.boards
        if not row.isdecimal() or len(row) > 6 or not change.strip():
            raise InputError("give the row and its colours, as in: edit 2 bbyyg", "bad_argument")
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
        games = "this game" if self.memory.has_failed else "this game and later ones"
        show(f"Dropped {word}, for {games}. That cost no turn.")
