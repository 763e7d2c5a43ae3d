"""The interactive assistant: advice, a guess, its colours, and round again."""

import re
import shlex

from sussed._errors import InputError, quote
from sussed._game.colours import parse_colours
from sussed._ui.cli import views
from sussed._ui.cli.options import Game, warn_if_unknown
from sussed._ui.cli.terminal import ask, notice, plain, show
from sussed._ui.plugins import load_strategy
from sussed._ui.session import Session

_HELP = """\
Play a word in your game. Then give me that word, or its number in the list, and its colours.

  colours   g green, y yellow, b grey, first tile first: bbybg
            (x . - _ for grey, 2 1 0 and pasted squares work too)
  at once   crane bbybg, or 1 bbybg
  undo      take back the last row
  list      show every word that still fits
  quit      leave

To play a word that is also a command, give its colours with it."""
_COMMANDS = {"undo": "undo", "help": "help", "?": "help", "quit": "quit", "exit": "quit", "q": "quit", "list": "list"}


def assist(game: Game, strategy: str) -> None:
    """Help with one game, until it is won or the player leaves."""
    session = Session(game.position(), load_strategy(strategy), game.threads)
    show(
        plain("sussed", "bold green").append(
            "  Type help at any time, or undo to take back a row.", "not bold dim default"
        )
    )
    try:
        _Dialogue(session).run()
    except (EOFError, KeyboardInterrupt) as leaving:
        show("")
        if session.position.rows:
            show("Your game so far: " + shlex.join(map(str, session.position.rows)))
        if isinstance(leaving, KeyboardInterrupt):
            raise


class _Dialogue:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.offered: list[str] = []
        self.guess: str | None = None  # typed, and waiting for its colours

    def run(self) -> None:
        self.advise()
        order = views.colour_order(self.session.position)
        while not self.session.position.won:
            turn = len(self.session.position.rows) + 1
            line = ask(
                f"Colours for {self.guess} (g y b, {order}) > " if self.guess else f"Guess {turn} (number or word) > "
            )
            try:
                if command := _COMMANDS.get(line.lower().removeprefix("/")):
                    self.obey(command)
                elif self.guess and line:
                    self.finish_row(self.guess, line)
                elif line:
                    self.start_row(line)
            except InputError as error:
                notice(f"{error}. Try again" + (", or type undo to change the word." if self.guess else "."))

    def advise(self) -> None:
        self.offered = []
        advice = self.session.advice()
        self.offered = [suggestion.word for suggestion in advice.suggestions]
        show("", *views.advice_view(advice))
        if not advice.position.won:
            if not self.offered:
                show("One of them is probably mistyped. Type undo to take back the last row.")
            show("")

    def obey(self, command: str) -> None:
        if command == "quit":
            raise EOFError
        if command == "help":
            show("", _HELP, "")
        elif command == "list":
            show(" ".join(self.session.position.remaining))
        elif self.guess:
            self.guess = None
        else:
            self.session.undo()
            self.advise()

    def start_row(self, line: str) -> None:
        text, *colours = re.split(r"\s*:\s*(?!\w+_square:)|\s+", line, maxsplit=1)
        if len(text) == 1 and text.isdecimal():  # no word has a single tile
            if not 1 <= int(text) <= len(self.offered):
                raise InputError(f"there is no suggestion {quote(text)}")
            text = self.offered[int(text) - 1]
        guess = self.session.vet(text)
        warn_if_unknown(self.session.position, guess)
        if any(colours):
            self.finish_row(guess, colours[0])
        else:
            self.guess = guess

    def finish_row(self, guess: str, colours: str) -> None:
        self.session.play(guess, parse_colours(colours, self.session.position.lexicon.length))
        self.guess = None
        self.advise()
