"""The interactive assistant: one game after another, and what it offers before and after each."""

import contextlib
import shlex

from sussed._advice.ahead import prepare_advice
from sussed._advice.protocol import Strategy
from sussed._advice.strategies import require_strategy
from sussed._errors import InputError
from sussed._game import Boards
from sussed._game.clues import KNOWN_OPTIONS
from sussed._game.position import rule_of
from sussed._game.used import is_the_times
from sussed._sentences import locale, one_of, terminal as say
from sussed._service import playing
from sussed._service.service import Service
from sussed._session.memory import Memory
from sussed._session.session import Session
from sussed._ui.cli.playing.dialogue import Dialogue, command_in, yes_or_no
from sussed._ui.cli.playing.reviewing import keep_finished
from sussed._ui.cli.playing.todays_word import ask_about_word
from sussed._ui.cli.terminal import ask, flag, notice, plain, require_input, show
from sussed._ui.cli.views import MODE_NOTES
from sussed._words.languages import DEFAULT_LANGUAGE, bundled_language


def assist(
    service: Service, strategy: str | Strategy, seed: int | None, *, spoilers: bool, turns_asked: int | None
) -> None:
    """Help with games until the player leaves. A limit that was asked for applies to a saved game too."""
    require_strategy(strategy)
    assistant = None
    show(plain("sussed  ", "bold green").append(say.greeting(help="help", undo="undo"), "not bold dim default"))
    try:
        while True:
            today, first_line = ask_about_word(service)
            assistant = _Assistant(today, playing.session(today, strategy, seed), spoilers, turns_asked)
            assistant.run(first_line)
            service = service.with_request(**dict.fromkeys(KNOWN_OPTIONS, ""))
    except (EOFError, KeyboardInterrupt) as leaving:
        show("")
        if assistant and (boards := assistant.session.boards).guesses and not boards.won:
            assistant.memory.save_game(boards)  # again, as another assistant may have taken it over
            show(say.game_so_far(rows=_rows(boards)))
        if isinstance(leaving, KeyboardInterrupt):
            raise


def point_to_own_language() -> None:
    """For a player who gets English words only because they named no others."""
    code = locale.current().code.partition("_")[0]
    language = bundled_language(code)
    if code != DEFAULT_LANGUAGE and language and language.lengths:
        notice(say.how_to_play_in_language(command=f"sussed --lang {code}"), "dim")


class _Assistant:
    """An offer never holds up the game: a guess that is typed in place of a reply is played."""

    def __init__(self, service: Service, session: Session, spoilers: bool, turns_asked: int | None) -> None:
        self.session, self.memory = session, Memory(session.boards.lexicon)
        prepare_advice(session.boards.lexicon.problem)
        self.game = service.request.game
        if self.game.tells_letter_or_length():
            # The lists may have been read before the last game's words were refused.
            session.boards = session.boards.with_rows((), session.boards.lexicon.without(*self.memory.refused()))
        self.dialogue = Dialogue(service, session, self.memory, spoilers)
        plays_today = self.memory.plays_today() if _could_be_the_times(session.boards) else False
        if plays_today:
            self.dialogue.take_date("today")
        saved = self.memory.saved_game(session.boards)
        # It is on offer until a new game has a row.
        self.saved = saved and _under_rules_asked(saved, session.boards, turns_asked)
        self.asked_to_drop: Boards | None = None  # an unfinished game, once `new` was typed
        self.offers_date = plays_today is None and not self.saved  # one question at a time
        self.needs_new_word = False  # whose length or first letter the next game must ask for

    def run(self, first_line: str) -> None:
        """`first_line` was typed already, if there is one."""
        if not first_line:
            self.dialogue.advise()
            self.make_offers()
        while not self.needs_new_word:
            line, before = first_line or self.next_line(), self.session.boards
            first_line = ""
            try:
                self.obey(line)
            except InputError as error:
                way_back = f" {say.how_to_change_word(undo='undo')}" if self.dialogue.guess else ""
                notice(say.try_again(cause=error.message.worded(flag)) + way_back)
            if self.session.boards is not before:
                self.take_stock(before)

    def make_offers(self) -> None:
        if self.saved:
            show(plain(say.game_in_progress(rows=_rows(self.saved)), "bold"))
            show(f"{MODE_NOTES[self.saved.positions[0].mode]()} {say.how_to_resume(resume='resume')}", "")
        elif self.offers_date:
            show(plain(say.plays_today(yes=say.yes(), no=say.no()), "bold"), say.why_it_asks(), "")
        elif self.session.boards.positions[0].day:
            self.dialogue.set_date("")

    def next_line(self) -> str:
        if not self.session.boards.won:
            return ask(self.dialogue.prompt())
        line = ask(one_of(["review", "new", "quit"]), echo=False)
        if not require_input().isatty():
            name, _ = command_in(line)
            if name not in ("new", *self.dialogue.commands) and yes_or_no(name) != "yes":
                raise EOFError  # a script that plays one game ends with it
            show(line)
        return line

    def obey(self, line: str) -> None:
        name, rest = command_in(line)
        reply = None if rest or self.dialogue.guess else name  # the line, if it is one word or none
        if reply and not self.is_playable(reply):
            reply = yes_or_no(reply) or reply
        if name == "quit" and not rest:
            raise EOFError
        if self.offers_date and reply in ("yes", "no"):
            self.dialogue.set_date("today" if reply == "yes" else "off")
        elif self.saved and reply in ("", "resume", "yes"):
            self.session.boards = self.saved
            self.memory.resume()
        elif self.saved and reply == "no":
            show(say.type_first_guess())
        elif reply == "resume":
            show(say.nothing_to_resume())
        elif reply == "new" or (reply == "undo" and self.has_only_the_days_word()):
            self.start_anew()
        elif self.session.boards.won and name not in self.dialogue.commands:
            self.obey_after_a_win(reply)
        else:
            self.dialogue.obey(line)

    def is_playable(self, word: str) -> bool:
        """If so it is a guess, even if it means yes, as the Finnish kyllä does."""
        return word in self.session.boards.lexicon and not self.session.boards.won

    def has_only_the_days_word(self) -> bool:
        """Whether all there is to take back is its first letter or its length."""
        return self.game.tells_letter_or_length() and not self.session.boards.guesses

    def obey_after_a_win(self, reply: str | None) -> None:
        if reply == "yes":
            self.dialogue.review("")
        elif reply == "no":
            raise EOFError
        elif reply != "":
            raise InputError(say.game_is_won(commands=one_of(["review", "new", "undo", "quit"])), "game_over")

    def start_anew(self) -> None:
        boards = self.session.boards
        if boards.guesses and not boards.is_over and self.asked_to_drop is not boards:
            self.asked_to_drop = boards
            return notice(say.confirm_new_game(new="new"))
        self.memory.start_anew()
        self.session.boards = boards.with_rows(())
        self.needs_new_word = self.game.tells_letter_or_length()
        if not self.needs_new_word:
            self.session.boards = self.session.boards.with_options(**dict.fromkeys(KNOWN_OPTIONS, ""))
        if self.dialogue.date:  # the day may have turned, or the last game may have been an earlier day's
            self.dialogue.take_date(self.dialogue.date)

    def take_stock(self, before: Boards) -> None:
        """The game has changed: save it, show it, and keep the history true."""
        self.choose_edition()
        boards = self.session.boards
        if self.offers_date and (boards.guesses or self.memory.plays_today() is not None):
            self.offers_date = False
            self.memory.set_plays_today(bool(self.memory.plays_today()))  # to play on without a reply is a no
        if boards.guesses or before.guesses:
            self.saved = None
            self.memory.save_game(boards)
        elif self.saved:  # a word was refused, or the date changed
            self.saved = self.saved.with_rows(self.saved.rows, boards.lexicon)
            if (now := boards.positions[0]).day != before.positions[0].day:
                self.saved = self.saved.with_options(date=now.day, past=now.past)
        if not self.needs_new_word:
            self.dialogue.advise()
        if boards.is_over and boards.rows != before.rows:
            keep_finished(boards, self.memory, self.session.adviser)
        if boards.is_over and not boards.won and not before.is_over:
            show(say.out_of_turns(review="review", new="new"), "")

    def choose_edition(self) -> None:
        boards = self.session.boards
        self.session.boards = self.memory.on_its_lists(boards)
        if (edition := self.session.boards.lexicon.edition) and not boards.lexicon.edition:
            notice(say.needs_earlier_lists(edition=edition))


def _could_be_the_times(boards: Boards) -> bool:
    """Whether the game is plain `en`, with no date given."""
    first, *other_boards = boards.positions
    return is_the_times(boards.lexicon) and not other_boards and first.date is None and not rule_of(first)


def _under_rules_asked(saved: Boards, start: Boards, turns_asked: int | None) -> Boards:
    """A mode, a limit or clues given now win over the saved game's, if its rows obey them."""
    then, now = saved.positions[0], start.positions[0]
    turns = then.turns if turns_asked is None else turns_asked
    with contextlib.suppress(InputError):
        return saved.with_options(mode=then.mode if now.mode == "normal" else now.mode, turns=turns, **now.known)
    return saved


def _rows(boards: Boards) -> str:
    return shlex.join(map(str, boards.rows))
