"""The game in the window, and what the player and the bot do in it. Nothing here draws."""

import logging
import time
from typing import Literal

from sussed._errors import InputError, quote
from sussed._game import Mode, Position
from sussed._game.referee import Referee
from sussed._sentences import window as say
from sussed._ui.window.bot import Bot
from sussed._ui.window.draft import Draft

Purpose = Literal["step", "hint"]  # a step is played, and a hint only shown

_log = logging.getLogger("sussed")


class Match:
    def __init__(self, referee: Referee, strategy: str, threads: int | None) -> None:
        self.strategy, self.threads = strategy, threads
        self._begin(referee)
        self.bot: Bot | None = Bot(self.start, strategy, threads)

    def _begin(self, referee: Referee) -> None:
        self.referee = referee
        self.start = referee.position.with_rows(())
        self.draft = Draft(self.start.lexicon)
        self.hint = ""
        self.asked: Purpose | None = None  # what the bot's next guess is for
        self.automatic = False
        self.played_at = 0.0
        self.warning: str | None = None

    @property
    def since_last_row(self) -> float:
        return time.monotonic() - self.played_at

    def status(self, shown: Position) -> str:
        if shown.won:
            return say.won(count=len(shown.rows), word=self.referee.secret)
        if shown.turns_left == 0:
            return say.lost(word=self.referee.secret)
        if self.asked:
            return say.thinking()
        if self.hint and not self.draft.text:
            return say.how_to_take_hint(word=self.hint)
        return "" if shown.rows else say.how_to_play()

    # Changing the game.

    def new_game(self) -> None:
        self._begin(Referee(self.start))

    def switch_to(self, referee: Referee) -> None:
        """A game with other lists or rules, for which the bot must start afresh."""
        self.dismiss_bot()
        self._begin(referee)

    def set_strategy(self, name: str) -> None:
        self.strategy, self.hint = name, ""
        self.dismiss_bot()

    def set_mode(self, mode: Mode) -> None:
        """A game in progress goes on, so its rows must obey the mode. After one that is over, a new one begins."""
        if self.referee.over:
            self.switch_to(Referee(self.start.with_rows((), mode=mode)))
            return
        try:
            position = self.start.with_rows(self.referee.position.rows, mode=mode)
        except InputError as error:
            self.warning = say.row_breaks_mode(row=error.facts["row"])
            return
        draft = self.draft
        self.switch_to(Referee(position, self.referee.secret))
        self.draft = draft

    # The player.

    def type(self, text: str) -> None:
        if self.referee.over:
            return
        before = self.draft.text
        try:
            self.draft.type(text)
        except InputError as error:
            stranger = str(error.facts.get("tile", ""))
            if stranger.isalpha():  # a kanji, or the wrong keyboard layout; a stray comma is not worth a warning
                self.warning = say.not_a_letter(letter=quote(stranger), language=self.start.lexicon.letters.name)
        if self.draft.text != before:
            self.warning = None

    def compose(self, text: str) -> None:
        self.draft.composing = "" if self.referee.over else text

    def erase(self) -> None:
        self.draft.erase()
        self.hint, self.warning = "", None

    def enter(self) -> None:
        if word := self.draft.preview or self.hint:
            self._play(word)

    def _play(self, word: str) -> None:
        try:
            self.referee.play(word)
        except InputError as error:
            self.warning = str(error)
            return
        self.draft, self.hint = Draft(self.start.lexicon), ""
        self.asked = self.warning = None
        self.played_at = time.monotonic()
        if self.referee.over:
            self.automatic = False

    # The bot.

    def toggle_automatic(self) -> None:
        self.automatic = not self.automatic and not self.referee.over

    def ask(self, purpose: Purpose) -> None:
        if not self.referee.over:
            self.bot = self.bot or Bot(self.start, self.strategy, self.threads)
            if self.asked is None:
                self.bot.ask(self.referee.position.rows)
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
        if reply is None or self.asked is None or reply.rows != self.referee.position.rows:
            return False  # the user may have played on, or begun a new game, while the bot thought
        purpose, self.asked = self.asked, None
        if reply.guess is None:
            _log.warning("%s", reply.error)
            self.warning, self.automatic = say.strategy_failed(), False
        elif purpose == "step":
            self._play(reply.guess)
        else:
            self.draft.clear()
            self.hint = reply.guess
        return True

    def dismiss_bot(self) -> None:
        if self.bot:
            self.bot.close()
        self.bot = self.asked = None
