"""The game in the window, and what the player and the bot do in it. Nothing here draws."""

import contextlib
import logging
import time
from typing import Literal

from sussed._errors import InputError, quote
from sussed._game import Boards, Mode, Position
from sussed._game.referee import Referee
from sussed._sentences import all_of, locale, number, window as say
from sussed._ui.window.bot import Bot
from sussed._ui.window.choices import Choice
from sussed._ui.window.lettering import INVISIBLE
from sussed._words.letters import Word

Purpose = Literal["step", "hint"]  # a step is played, and a hint only shown

_log = logging.getLogger("sussed")


class Draft:
    """The word that is being typed, key by key or through an input method.

    It keeps the keys as they were typed, as the next may change the last tile: in Serbian l is л, and lj is љ.
    A first letter that is given may be typed or left out.
    """

    def __init__(self, start: Position) -> None:
        self.lexicon, self.first_letter = start.lexicon, start.first_letter
        self.composing = ""  # what an input method holds, and may still change
        self.keys = ""

    @property
    def text(self) -> str:
        """The tiles, each with the marks that ride on it, as Thai's tones do."""
        return self._shown(self.keys)

    @property
    def tiles(self) -> Word:
        return self.lexicon.letters.tiles(self.text)

    @property
    def preview(self) -> str:
        """The text, and as much of what is being composed as is tiles: of さくr, that is さく."""
        return self._shown(self._with_composition())

    def type(self, text: str) -> None:
        """Text that is not tiles raises InputError. What does not fit the row is left off."""
        self.composing = ""
        self.keys = self._with(text)

    def end_composition(self) -> None:
        """Keep the preview as if it had been typed."""
        self.keys, self.composing = self._with_composition(), ""

    def erase(self) -> None:
        """The last mark, or if the last tile has none, that tile."""
        if text := self.text:
            last_tile = self.tiles[-1]
            left = text.removesuffix(last_tile) if text.endswith(last_tile) else text[:-1]
            self.keys = self._keys_that_show(left)

    def _with_composition(self) -> str:
        for end in range(len(self.composing), 0, -1):
            with contextlib.suppress(InputError):
                return self._with(self.composing[:end])
        return self.keys

    def _with(self, more: str) -> str:
        """The keys so far and these, less any that the row does not show."""
        typed = (self.keys + more).strip()
        shown = self._shown(typed)
        # Either may begin the other, as a tile such as lj takes two keys.
        if not shown.startswith(self.first_letter) and not self.first_letter.startswith(shown):
            typed = self.first_letter + typed
            shown = self._shown(typed)
        if shown == self.text:
            return self.keys
        shows_every_tile = self.lexicon.letters.tiles(shown) == self.lexicon.letters.tiles(typed)
        return typed if shows_every_tile else shown

    def _keys_that_show(self, text: str) -> str:
        """The first keys, if they show just this text. None do where it ends within a syllable, as ㄷㅏ does in 대."""
        for end in range(len(self.keys)):
            with contextlib.suppress(InputError):
                if self._shown(self.keys[:end]) == text:
                    return self.keys[:end]
        return text

    def _shown(self, typed: str) -> str:
        letters = self.lexicon.letters
        tiles = letters.tiles(typed)
        if letters.keep_spelling:  # a face has the marks that its tile lacks
            tiles = tuple(map(letters.lowered, letters.faces_of(typed, whole=False)))
        # An invisible tile would take a place that still looked empty, so it is kept only if some word needs it.
        kept = [tile for tile in tiles if INVISIBLE.sub("", tile) or tile in self.lexicon.words.alphabet]
        return "".join(kept[: self.lexicon.length])


class Match:
    def __init__(self, referee: Referee, choice: Choice, strategy: str, threads: int | None) -> None:
        self.choice, self.strategy, self.threads = choice, strategy, threads
        self.bot: Bot | None = None
        self._begin(referee)

    def _begin(self, referee: Referee) -> None:
        self.referee = referee
        self.start = referee.position.with_rows(())  # of any one board
        self.before_last_row = referee.boards
        self.draft = Draft(self.start)
        self.hint = ""
        self.asked: Purpose | None = None  # what the bot's next guess is for
        self.automatic = False
        self.played_at = 0.0
        self.warning: str | None = None

    @property
    def since_last_row(self) -> float:
        return time.monotonic() - self.played_at

    def status(self, shown: Boards) -> str:
        if shown.is_over:
            return self._ending()
        if self.asked:
            return say.thinking()
        if self.hint and not self.draft.text:
            return say.how_to_take_hint(word=self.hint)
        if not shown.guesses:
            return self._how_to_play()
        return _progress(shown) if len(shown.positions) > 1 else ""

    def _how_to_play(self) -> str:
        if letter := self.start.first_letter:
            return say.how_to_play_after_letter(letter=self.start.lexicon.letters.face(letter))
        return say.how_to_play_adversary() if self.start.adversary else say.how_to_play()

    def _ending(self) -> str:
        referee, boards = self.referee, self.referee.boards
        if len(boards.positions) > 1:
            missed = [word for word, board in zip(referee.secrets, boards.positions, strict=True) if not board.won]
            return say.lost_boards(words=all_of(missed)) if missed else say.won_boards(count=len(boards.guesses))
        if boards.won:
            return say.won(count=len(boards.guesses), word=referee.secret)
        return say.lost_to_adversary(word=referee.secret) if referee.adversary else say.lost(word=referee.secret)

    # Changing the game.

    def new_game(self, mode: Mode | None = None) -> None:
        try:
            referee = self.choice.next_game(self.referee.boards, mode or self.start.mode)
        except InputError as error:  # a user's game may name a length that its lists lack
            self.warning = str(error)
            return
        if referee.position != self.start:  # the bot knows only the start that it was given
            self.dismiss_bot()
        self._begin(referee)

    def switch_to(self, referee: Referee, choice: Choice) -> None:
        """A game with other lists or rules, for which the bot must start afresh."""
        self.dismiss_bot()
        self.choice = choice
        self._begin(referee)

    def set_strategy(self, name: str) -> None:
        self.strategy, self.hint = name, ""
        self.dismiss_bot()

    def set_mode(self, mode: Mode) -> None:
        """A game in progress goes on, so its rows must obey the mode. After one that is over, a new one begins."""
        referee, draft = self.referee, self.draft
        if len(referee.boards.positions) > 1:
            self.warning = say.mode_takes_one_board()
            return
        if referee.boards.is_over:
            self.new_game(mode)
            return
        try:
            position = self.start.with_rows(referee.position.rows, mode=mode)
        except InputError as error:
            self.warning = say.row_breaks_mode(row=error.facts["row"])
            return
        self.switch_to(Referee(position, None if referee.adversary else referee.secret), self.choice)
        self.draft = draft

    # The player.

    def type(self, text: str) -> None:
        if self.referee.boards.is_over:
            return
        before = self.draft.text
        try:
            self.draft.type(text)
        except InputError as error:
            stranger = str(error.facts.get("tile", ""))
            if stranger.isalpha():  # a kanji, or the wrong keyboard layout; a stray comma is not worth a warning
                self.warning = say.not_a_letter(
                    letter=quote(stranger), language=self.start.lexicon.letters.name_in_sentences
                )
        if self.draft.text != before:
            self.warning = None

    def compose(self, text: str) -> None:
        self.draft.composing = "" if self.referee.boards.is_over else text

    def erase(self) -> None:
        self.draft.erase()
        self.hint, self.warning = "", None

    def enter(self) -> None:
        if word := self.draft.preview or self.hint:
            self._play(word)

    def _play(self, word: str) -> None:
        before = self.referee.boards
        try:
            self.referee.play(word)
        except InputError as error:
            self.warning = str(error)
            return
        self.before_last_row = before
        self.draft, self.hint = Draft(self.start), ""
        self.asked = self.warning = None
        self.played_at = time.monotonic()
        if self.referee.boards.is_over:
            self.automatic = False

    # The bot.

    def toggle_automatic(self) -> None:
        self.automatic = not self.automatic and not self.referee.boards.is_over

    def start_bot(self) -> Bot:
        self.bot = self.bot or Bot(self.referee.boards.with_rows(()), self.strategy, self.threads)
        return self.bot

    def ask(self, purpose: Purpose) -> None:
        if not self.referee.boards.is_over:
            if self.asked is None:
                self.start_bot().ask(self.referee.boards.rows)
            self.asked, self.warning = purpose, None

    def hear_bot(self) -> bool:
        """Whether there was any news."""
        if self.bot is None:
            return False
        if not self.bot.process.is_alive():
            self.warning, self.automatic = say.bot_stopped(), False
            self.dismiss_bot()
            return True
        reply = self.bot.reply()
        if reply is None or self.asked is None or reply.rows != self.referee.boards.rows:
            return False  # the user may have played on, or begun a new game, while the bot thought
        purpose, self.asked = self.asked, None
        if reply.guess is None:
            _log.warning("%s", reply.error)
            self.warning, self.automatic = say.strategy_failed(), False
        elif purpose == "step":
            self._play(reply.guess)
        else:
            self.draft.keys, self.hint = "", reply.guess
        return True

    def dismiss_bot(self) -> None:
        if self.bot:
            self.bot.close()
        self.bot = self.asked = None


def words_left(position: Position) -> int:
    return len(position.candidates or position.others)


def _progress(boards: Boards) -> str:
    turn, turns = len(boards.guesses) + 1, boards.positions[0].turns
    between = " | " if locale.current().right_to_left else " · "  # beside Persian digits, a dot would read as a zero
    counts = between.join(number(words_left(board)) for board in boards.unsolved)
    if turns:
        return say.progress(turn=turn, turns=turns, counts=counts)
    return say.progress_without_limit(turn=turn, counts=counts)
