"""The interactive assistant: advice, a guess, its colours, and round again."""

import re
import shlex
from collections.abc import Callable

from sussed._advice.memory import Memory
from sussed._advice.protocol import Strategy
from sussed._advice.session import Session
from sussed._errors import InputError, counted, quote
from sussed._game.boards import Boards, boards_after
from sussed._game.colours import parse_colours, with_squares
from sussed._service import playing
from sussed._service.request import GameRequest
from sussed._service.service import Service
from sussed._ui.cli import advice_views, views
from sussed._ui.cli.terminal import ask, notice, plain, show, with_flags

_HELP = """\
Play a word in your game. Then give me that word, or its number in the list, and its colours.

  colours         g green, y yellow, b grey, first tile first: bbybg
                  (x . - _ for grey, 2 1 0 and pasted squares work too)
  at once         crane bbybg, or 1 bbybg; for several boards, crane bbybg gybbb
  undo            take back the last row
  edit 2 bbyyg    change the colours of row 2; or its word too: edit 2 crane bbyyg
  a, b, c...      apply the repair with that letter
  refused         the game would not take this word; or name it: refused 3, refused tarse
  why crane       name the row and tile that rule a word out
  hint            a count, then a letter, then a word
  list            show every word that still fits
  quit            leave; the game is kept for next time

To play a word that is also a command, give its colours with it: undo:bbyb."""
_ALIASES = {"?": "help", "exit": "quit", "q": "quit", "refuse": "refused"}
_ALONE = {"help", "quit", "undo", "hint", "list"}


def assist(service: Service, request: GameRequest, strategy: str | Strategy, *, spoilers: bool) -> None:
    """Help with one game, until it is won or the player leaves."""
    dialogue = _Dialogue(service, playing.session(service, request, strategy), spoilers)
    show(
        plain("sussed", "bold green").append(
            "  Type help at any time, or undo to take back a row.", "not bold dim default"
        )
    )
    try:
        dialogue.run()
    except (EOFError, KeyboardInterrupt) as leaving:
        show("")
        if (boards := dialogue.session.boards).guesses:
            dialogue.memory.save_game(boards)  # again, as another assistant may have taken it over
            show("Your game so far: " + _rows(boards))
        if isinstance(leaving, KeyboardInterrupt):
            raise


class _Dialogue:
    def __init__(self, service: Service, session: Session, spoilers: bool) -> None:
        self.service, self.session, self.spoilers = service, session, spoilers
        self.memory = Memory(session.boards.lexicon)
        saved = self.memory.saved_game(session.boards)
        self.saved = saved and _under_rules_asked(saved, session.boards)  # on offer until a new game has a row
        self.guess: str | None = None  # typed, and waiting for its colours
        self.given: list[str] = []  # its colours so far, for the unsolved boards in order
        self.commands: dict[str, Callable[[str], None]] = {
            "help": lambda _: show("", _HELP, ""),
            "hint": lambda _: show(self.session.hint()),
            "why": lambda rest: show(*self.session.why_not(self.word(rest.removeprefix("not ").rstrip("?")))),
            "list": self.list_words,
            "undo": self.undo,
            "edit": self.edit,
            "refused": self.refuse,
        }

    def run(self) -> None:
        self.advise()
        if self.saved:
            mode = self.saved.positions[0].mode
            show(plain(f"You have a game in progress: {_rows(self.saved)} ({mode} mode)", "bold"))
            show("Press Enter or type resume to go on with it. A new first guess replaces it.", "")
        while not self.session.boards.won:
            line, before = ask(self.prompt()), self.session.boards
            try:
                self.obey(line)
            except InputError as error:
                notice(
                    f"{with_flags(error.message)}. Try again"
                    + (", or type undo to change the word." if self.guess else ".")
                )
            if (boards := self.session.boards) is not before:
                if boards.guesses or before.guesses:
                    self.saved = None
                    self.memory.save_game(boards)
                self.guess, self.given = None, []
                self.advise()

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
        show("", *advice_views.advice_view(self.session.advice(), spoilers=self.spoilers, keys=True), "")

    def obey(self, line: str) -> None:
        name, _, rest = line.removeprefix("/").partition(" ")
        name, rest = _ALIASES.get(name.lower(), name.lower()), rest.strip()
        repairs = dict(zip(advice_views.FIX_KEYS, self.session.advice().fixes, strict=False))
        if self.saved and not self.guess and not rest and name in ("", "resume", "y", "yes", "n", "no"):
            self.session.boards = self.session.boards if name in ("n", "no") else self.saved
        elif line.lower() in repairs and not self.guess:
            self.session.repair(repairs[line.lower()])
        elif name == "quit" and not rest:
            raise EOFError
        elif name in self.commands and not (rest and (name in _ALONE or self.is_row(name, rest))):
            self.commands[name](rest)
        elif self.guess and line:
            self.take_colours(self.guess, line)
        elif line:
            text, *colours = re.split(r"\s*:\s*|\s+", with_squares(line), maxsplit=1)
            guess = self.session.vet(self.word(text))
            self.service.notice_if_unknown(self.session.boards.lexicon, guess)
            if any(colours):
                self.take_colours(guess, colours[0])
            self.guess = guess

    def is_row(self, word: str, colours: str) -> bool:
        """Whether a line that starts like a command is a word of the game and its colours."""
        try:
            return bool(self.session.boards.lexicon.tiles(word) and self.colours(colours))
        except InputError:
            return False

    def word(self, text: str) -> str:
        """A word, or a suggestion's number."""
        if not text:
            raise InputError("name a word", "bad_argument")
        if len(text) > 1 or not text.isdecimal():  # no word has a single tile
            return text
        offered = self.session.advice().suggestions if self.spoilers else []
        if not 1 <= int(text) <= len(offered):
            raise InputError(f"there is no suggestion {quote(text)}", "bad_argument")
        return offered[int(text) - 1].word

    def colours(self, text: str) -> list[str]:
        """For one board or several, which commas or spaces separate. Spaces may also stand between tiles."""
        length, text = self.session.boards.lexicon.length, with_squares(text)
        if "," in text:
            return [parse_colours(field, length) if field.strip() else "" for field in text.split(",")]
        if len(self.session.boards.positions) > 1 and all(len(field) >= length for field in text.split()):
            return [parse_colours(field, length) for field in text.split()]
        return [parse_colours(text, length)]

    def take_colours(self, guess: str, text: str) -> None:
        count, unsolved, typed = len(self.session.boards.positions), self.unsolved, self.colours(text)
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

    def list_words(self, _: str) -> None:
        for board in self.unsolved:
            label = f"Board {board + 1}: " if len(self.session.boards.positions) > 1 else ""
            show(label + " ".join(self.session.boards.positions[board].presentable))

    def undo(self, _: str) -> None:
        if self.guess:
            self.guess, self.given = None, []
        else:
            self.session.undo()

    def edit(self, rest: str) -> None:
        row, _, change = rest.partition(" ")
        if not row.isdecimal() or len(row) > 6 or not change.strip():
            raise InputError("give the row and its colours, as in: edit 2 bbyyg", "bad_argument")
        try:
            guess, colours = None, self.colours(change)
        except InputError:
            guess, *typed = re.split(r"\s*:\s*|\s+", with_squares(change).strip(), maxsplit=1)
            if not typed and guess not in self.session.boards.lexicon:
                raise
            colours = self.colours(typed[0]) if typed else []
        self.session.edit(int(row), guess, colours)
        if guess:
            self.service.notice_if_unknown(self.session.boards.lexicon, self.session.boards.guesses[int(row) - 1])

    def refuse(self, rest: str) -> None:
        """With no word named, it is the one that waits for its colours, or else the first suggestion."""
        word = self.session.refuse(self.word(rest or self.guess or ("1" if self.spoilers else "")))
        self.memory.refuse([word])
        if self.saved:
            self.saved = self.saved.with_rows(self.saved.rows, self.session.boards.lexicon)
        games = "this game" if self.memory.has_failed else "this game and later ones"
        show(f"Dropped {word}, for {games}. That cost no turn.")


def _under_rules_asked(saved: Boards, start: Boards) -> Boards:
    """A mode or limit given now wins over the saved game's, if its rows obey it."""
    then, now, count = saved.positions[0], start.positions[0], len(start.positions)
    turns = then.turns if now.turns == Boards(start.lexicon, count).turns_left else now.turns
    try:
        return boards_after(start.lexicon, saved.rows, count, then.mode if now.mode == "normal" else now.mode, turns)
    except InputError:
        return saved


def _rows(boards: Boards) -> str:
    return shlex.join(map(str, boards.rows))
