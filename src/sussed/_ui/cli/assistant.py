"""The interactive assistant: one game after another, and what it offers before and after each."""

import contextlib
import shlex

from sussed._advice.history import Record
from sussed._advice.memory import Memory
from sussed._advice.session import Session
from sussed._errors import InputError
from sussed._game.boards import Boards
from sussed._game.known import KNOWN_OPTIONS
from sussed._service.service import Service
from sussed._ui.cli.dialogue import Dialogue, command_in
from sussed._ui.cli.finished import keep_finished
from sussed._ui.cli.streams import require_input
from sussed._ui.cli.terminal import ask, notice, plain, show, with_flags
from sussed._words.games import DEFAULT_GAME, DEFAULT_LENGTH

_YES, _NO = ("y", "yes"), ("n", "no")


def assist(service: Service, session: Session, *, spoilers: bool) -> None:
    """Help with games until the player leaves."""
    assistant = _Assistant(service, session, spoilers)
    greeting = plain("sussed", "bold green")
    show(greeting.append("  Type help at any time, or undo to take back a row.", "not bold dim default"))
    try:
        assistant.run()
    except (EOFError, KeyboardInterrupt) as leaving:
        show("")
        if (boards := session.boards).guesses and not boards.won:
            assistant.memory.save_game(boards)  # again, as another assistant may have taken it over
            show("Your game so far: " + _rows(boards))
        if isinstance(leaving, KeyboardInterrupt):
            raise


class _Assistant:
    """An offer never holds up the game: a guess that is typed in place of a reply is played."""

    def __init__(self, service: Service, session: Session, spoilers: bool) -> None:
        self.session, self.memory, self.record = session, Memory(session.boards.lexicon), Record()
        self.dialogue = Dialogue(service, session, self.memory, spoilers)
        plays_today = self.memory.plays_today() if _could_be_the_times(session.boards) else False
        if plays_today:
            session.boards = session.boards.with_options(date="today")
        saved = self.memory.saved_game(session.boards)
        self.saved = saved and _under_rules_asked(saved, session.boards)  # on offer until a new game has a row
        self.was_kept_before = False  # in the history, by the run that lost the game which is now resumed
        self.offers_date = plays_today is None and not self.saved  # one question at a time

    def run(self) -> None:
        self.dialogue.advise()
        self.make_offers()
        while True:
            line, before = self.next_line(), self.session.boards
            try:
                self.obey(line)
            except InputError as error:
                way_back = ", or type undo to change the word" if self.dialogue.guess else ""
                notice(f"{with_flags(error.message)}. Try again{way_back}.")
            if self.session.boards is not before:
                self.take_stock(before)

    def make_offers(self) -> None:
        if self.saved:
            mode = self.saved.positions[0].mode
            show(plain(f"You have a game in progress: {_rows(self.saved)} ({mode} mode)", "bold"))
            show("Press Enter or type resume to go on with it. A new first guess replaces it.", "")
        elif self.offers_date:
            show(plain("Are you playing today's Wordle in the New York Times? Type yes or no.", "bold"))
            show("Its past answers seldom return, and knowing that saves guesses. This is asked only once.", "")
        elif day := self.session.boards.positions[0].day:
            show(
                plain(f"The Times's answers from before {day} count as unlikely. Type date off to stop that.\n", "dim")
            )

    def next_line(self) -> str:
        if not self.session.boards.won:
            return ask(self.dialogue.prompt())
        prompt = "review, new or quit > " if len(self.session.boards.positions) == 1 else "new or quit > "
        line = ask(prompt, echo=False)
        if not require_input().isatty():
            if command_in(line)[0] not in ("new", *_YES, *self.dialogue.commands):
                raise EOFError  # a script that plays one game ends with it
            show(line)
        return line

    def obey(self, line: str) -> None:
        (name, rest), boards = command_in(line), self.session.boards
        word = None if rest or self.dialogue.guess else name  # if the line is no more than that
        if name == "quit" and not rest:
            raise EOFError
        if self.offers_date and line:
            self.offers_date = False
            self.memory.set_plays_today(word in _YES)
            if word in _YES:
                self.session.boards = boards.with_options(date="today")
            if word in (*_YES, *_NO):
                return show("Noted. Type date today or date off to change that.")
        if self.saved and word in ("", "resume", *_YES, *_NO):
            if word not in _NO:
                self.session.boards, self.was_kept_before = self.saved, _is_over(self.saved)
        elif word == "new" and (_is_over(boards) or word not in boards.lexicon):
            self.start_anew()
        elif boards.won and not self.dialogue.is_command(line):
            self.obey_after_a_win(word)
        else:
            self.dialogue.obey(line)

    def obey_after_a_win(self, word: str | None) -> None:
        if word in _YES:
            self.dialogue.review("")
        elif word in _NO:
            raise EOFError
        elif word != "":
            raise InputError("this game is won; type review, new, undo or quit", "game_over")

    def start_anew(self) -> None:
        boards = self.session.boards
        if boards.guesses and not _is_over(boards):
            raise InputError("this game is not over; finish it, or take its rows back with undo", "bad_argument")
        self.record, self.was_kept_before = Record(), False
        self.session.boards = boards.with_rows(()).with_options(**dict.fromkeys(KNOWN_OPTIONS, ""))

    def take_stock(self, before: Boards) -> None:
        """The game has changed: save it, show it, and keep the history true."""
        boards = self.session.boards
        if boards.guesses or before.guesses:
            self.saved = None
            self.memory.save_game(boards)
        elif self.saved:  # a word was refused, or the date changed
            self.saved = self.saved.with_rows(self.saved.rows, boards.lexicon).with_options(
                date=boards.positions[0].day
            )
        self.dialogue.advise()
        if not _is_over(boards):
            self.record.withdraw()
        elif not self.was_kept_before:
            keep_finished(boards, self.record, self.memory, self.session.adviser)
        if _is_over(boards) and not boards.won and not _is_over(before):
            show("Out of turns. Type review to see where it went, or new for another game; or play on.", "")


def _is_over(boards: Boards) -> bool:
    return boards.won or boards.turns_left == 0


def _could_be_the_times(boards: Boards) -> bool:
    """Whether the game is plain `en`, with no date given."""
    lexicon, [first, *other_boards] = boards.lexicon, boards.positions
    is_en = lexicon.is_bundled and (lexicon.source.code, lexicon.length) == (DEFAULT_GAME, DEFAULT_LENGTH)
    return is_en and not other_boards and first.date is None


def _under_rules_asked(saved: Boards, start: Boards) -> Boards:
    """A mode, a limit or clues given now win over the saved game's, if its rows obey them."""
    then, now = saved.positions[0], start.positions[0]
    turns = then.turns if now.turns == Boards(start.lexicon, len(start.positions)).turns_left else now.turns
    with contextlib.suppress(InputError):
        return saved.with_options(mode=then.mode if now.mode == "normal" else now.mode, turns=turns, **now.known)
    return saved


def _rows(boards: Boards) -> str:
    return shlex.join(map(str, boards.rows))
