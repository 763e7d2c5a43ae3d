"""The window: a game to play, with a bot to watch or to ask."""

import functools
import logging
import os
import time
from typing import Literal

import pygame

from sussed._advice.strategies import BUILTINS, require_strategy
from sussed._errors import InputError, counted
from sussed._game.lexicon import Lexicon
from sussed._game.position import Position
from sussed._game.referee import Referee
from sussed._ui.plugins import load_strategy
from sussed._ui.window.bot import Bot
from sussed._ui.window.fonts import Fonts, is_invisible
from sussed._ui.window.scene import FLIP_SECONDS, FLIP_STAGGER, LEAST_HEIGHT, LEAST_WIDTH, Button, Point, Scene
from sussed._words.games import DEFAULT_LENGTH, GameSource, bundled_games
from sussed._words.letters import Word

_SIZE = (620, 720)
_FRAME_SECONDS = 1 / 60
_PAUSE_SECONDS = 0.5  # between the bot's rows
# After these, what was drawn may be lost or of the wrong size.
_REPAINT_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWSHOWN, pygame.WINDOWRESTORED)

_Purpose = Literal["step", "hint"]  # a step is played, and a hint only shown

_log = logging.getLogger("sussed")


class Window:
    def __init__(self, referee: Referee, strategy: str, threads: int | None) -> None:
        require_strategy(load_strategy(strategy))
        self.start, self.strategy, self.threads = referee.position, strategy, threads
        self.strategies = list(dict.fromkeys([strategy, *BUILTINS]))
        self.bot: Bot | None = None
        self.open = True
        self.needs_drawing = True
        self.pointer: Point | None = None  # None while it is outside the window
        self.window = _open_window()
        try:
            self.fonts = Fonts()
            self.scene = Scene(self.window.get_surface(), self.fonts, self.pointer)
            self.bot = Bot(self.start, strategy, threads)
            self._begin(referee)
        except BaseException:
            self.close()
            raise

    def run(self) -> None:
        try:
            while self.open:
                began = time.monotonic()
                self.frame()
                # Not pygame.event.wait, which polls every millisecond, so costs more than this, and holds up Ctrl-C.
                time.sleep(max(0, began + _FRAME_SECONDS - time.monotonic()))
        finally:
            self.close()

    def close(self) -> None:
        self._dismiss_bot()
        # Quitting frees SDL's window but leaves pygame's pointer to it. When collected, pygame's object would destroy
        # whatever had that address by then, which may be a later window.
        self.window.destroy()
        pygame.quit()

    def frame(self) -> None:
        """Take in what has happened, and draw only if it shows."""
        for event in pygame.event.get():
            self._handle(event)
        self._hear_bot()
        has_paused = self._since_last_row > self._flip_seconds + _PAUSE_SECONDS
        if self.automatic and has_paused and self.asked != "step":
            self._ask("step")
        if self.needs_drawing:
            self._draw()

    def _begin(self, referee: Referee) -> None:
        self.referee = referee
        self.draft: Word = ()
        self.hint: Word = ()
        self.counts: list[int] = []
        self.asked: _Purpose | None = None  # what the bot's next guess is for
        self.automatic = False
        self.menu: list[Button] = []
        self.played_at = 0.0
        self.warning = self.fonts.missing(list(referee.position.lexicon.words.alphabet))
        if self.warning:
            _log.warning(self.warning)

    # What the user does.

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.open = False
        elif event.type == pygame.TEXTINPUT:
            self._type(event.text)
            self.needs_drawing = True
        elif event.type == pygame.KEYDOWN:
            self._press(event.key)
            self.needs_drawing = True
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(event.pos)
            self.needs_drawing = True
        elif event.type == pygame.MOUSEMOTION:
            self._hover(event.pos)
        elif event.type == pygame.WINDOWLEAVE:
            self._hover(None)
        elif event.type in _REPAINT_EVENTS:
            self.needs_drawing = True

    def _hover(self, pointer: Point | None) -> None:
        if self.scene.target_at(pointer) is not self.scene.target_at(self.pointer):
            self.needs_drawing = True
        self.pointer = pointer

    def _press(self, key: int) -> None:
        actions = {
            pygame.K_RETURN: self._enter,
            pygame.K_KP_ENTER: self._enter,
            pygame.K_BACKSPACE: self._erase,
            pygame.K_ESCAPE: self.menu.clear,
            **{pygame.K_F1 + index: button.action for index, button in enumerate(self._controls())},
        }
        if key in actions:
            actions[key]()

    def _click(self, point: Point) -> None:
        if target := self.scene.target_at(point):
            target.button.action()
        else:
            self.menu.clear()

    def _controls(self) -> list[Button]:
        return [
            Button("Hint", functools.partial(self._ask, "hint")),
            Button("Bot step", functools.partial(self._ask, "step")),
            Button("Bot plays", self._toggle_automatic, lit=self.automatic),
            Button("New game", lambda: self._begin(Referee(self.start))),
        ]

    def _type(self, text: str) -> None:
        lexicon = self.start.lexicon
        if self.referee.over:
            return
        try:
            tiles = lexicon.letters.tiles("".join(self.draft) + text)
        except InputError:
            return  # a key that is no tile does nothing
        # An invisible tile would take a place that still looked empty, so it is kept only if some word needs it.
        kept = tuple(tile for tile in tiles if not is_invisible(tile) or tile in lexicon.words.alphabet)
        if kept != self.draft:
            self.draft, self.warning = kept[: lexicon.length], None

    def _erase(self) -> None:
        self.draft, self.hint, self.warning = self.draft[:-1], (), None

    def _enter(self) -> None:
        if word := "".join(self.draft or self.hint):
            self._play(word)

    def _toggle_automatic(self) -> None:
        self.automatic = not self.automatic and not self.referee.over

    def _show_languages(self) -> None:
        games = [game for game in bundled_games() if game.lengths]
        current = self.start.lexicon.source.code if self.start.lexicon.is_bundled else None
        menu = [
            Button(game.letters.name, functools.partial(self._choose_language, game), lit=game.code == current)
            for game in games
        ]
        self._toggle_menu(menu)

    def _show_strategies(self) -> None:
        menu = [
            Button(name, functools.partial(self._choose_strategy, name), lit=name == self.strategy)
            for name in self.strategies
        ]
        self._toggle_menu(menu)

    def _toggle_menu(self, menu: list[Button]) -> None:
        is_open = [button.label for button in menu] == [button.label for button in self.menu]
        self.menu = [] if is_open else menu

    def _choose_language(self, game: GameSource) -> None:
        length = self.start.lexicon.length
        lexicon = Lexicon.load(game.code, length=length if length in game.lengths else DEFAULT_LENGTH)
        # Past answers and known letters belong to the language that is left.
        self.start = Position(lexicon, mode=self.start.mode, turns=self.start.turns, vocabulary=self.start.vocabulary)
        self._dismiss_bot()
        self._begin(Referee(self.start))

    def _choose_strategy(self, name: str) -> None:
        self.strategy, self.menu, self.hint = name, [], ()
        self._dismiss_bot()

    def _play(self, word: str) -> None:
        try:
            self.referee.play(word)
        except InputError as error:
            self.warning = str(error) if word in self.start.lexicon else "That is not in the word list."
            return
        position = self.referee.position
        if not position.won:
            self.counts.append(len(position.candidates or position.others))
        self.draft = self.hint = ()
        self.asked = self.warning = None
        self.played_at = time.monotonic()
        if self.referee.over:
            self.automatic = False

    # The bot.

    def _ask(self, purpose: _Purpose) -> None:
        if not self.referee.over:
            self.bot = self.bot or Bot(self.start, self.strategy, self.threads)
            if self.asked is None:
                self.bot.ask(self.referee.position.rows)
            self.asked, self.warning = purpose, None
            self.needs_drawing = True

    def _hear_bot(self) -> None:
        if self.bot is None:
            return
        if not self.bot.process.is_alive():
            self._bot_failed("The bot has stopped. Ask for a hint or a step to start it again.")
            self._dismiss_bot()
            return
        reply = self.bot.reply()
        if reply is None or self.asked is None or reply.rows != self.referee.position.rows:
            return  # the user may have played on, or begun a new game, while the bot thought
        purpose, self.asked = self.asked, None
        self.needs_drawing = True
        if reply.guess is None:
            _log.warning("%s", reply.error)
            self._bot_failed("The strategy failed. The terminal says why.")
        elif purpose == "step":
            self._play(reply.guess)
        else:
            self.draft, self.hint = (), self.start.lexicon.tiles(reply.guess)

    def _bot_failed(self, warning: str) -> None:
        self.warning = warning
        self.automatic = False
        self.needs_drawing = True

    def _dismiss_bot(self) -> None:
        if self.bot:
            self.bot.close()
        self.bot = self.asked = None

    # What the user sees.

    @property
    def _since_last_row(self) -> float:
        return time.monotonic() - self.played_at

    @property
    def _flip_seconds(self) -> float:
        return FLIP_SECONDS + FLIP_STAGGER * (self.start.lexicon.length - 1)

    def _status(self, shown: Position) -> str:
        if shown.won:
            return f"Sussed in {counted(len(shown.rows), 'guess')}!"
        if shown.turns_left == 0:
            return "Out of turns. The last row is the word."
        if self.asked:
            return "The bot is thinking..."
        if self.hint and not self.draft:
            return "Press Enter to play the hint, or type your own word."
        return "" if shown.rows else "Type a word, or let the bot play."

    def _draw(self) -> None:
        position, lexicon = self.referee.position, self.start.lexicon
        seconds = self._since_last_row  # read once, so that the last frame of a flip shows its end
        is_flipping = seconds < self._flip_seconds
        # Until the last row has turned over, the rest of the window does not give its colours away.
        shown = position.before if position.before and is_flipping else position
        lost = shown.turns_left == 0 and not shown.won
        draft = lexicon.tiles(self.referee.secret) if lost else self.draft or self.hint

        scene = self.scene = Scene(self.window.get_surface(), self.fonts, self.pointer)
        language = lexicon.letters.name if lexicon.is_bundled else "your lists"
        scene.buttons(
            scene.top,
            [
                Button(f"Language: {language}", self._show_languages),
                Button(f"Strategy: {self.strategy}", self._show_strategies),
            ],
        )
        scene.board(position, draft, ghost=not self.draft, flipping=seconds, counts=self.counts[: len(shown.rows)])
        scene.message(self.warning or self._status(shown), warning=bool(self.warning))
        scene.keyboard(shown, self._type, Button("Enter", self._enter), Button("Erase", self._erase))
        scene.buttons(scene.controls, self._controls())
        if self.menu:
            scene.menu(self.menu)
        self.window.flip()
        self.needs_drawing = is_flipping


def _open_window() -> pygame.Window:
    try:
        pygame.display.init()
        pygame.font.init()
        if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
            raise pygame.error("there is no display")
        window = pygame.Window("sussed", _SIZE, resizable=True)
    except pygame.error as error:
        raise InputError(f"cannot open a window ({error}); `sussed play` works in the terminal", "setup") from None
    window.minimum_size = LEAST_WIDTH, LEAST_HEIGHT
    pygame.display.set_allow_screensaver(True)  # SDL holds it off unless told otherwise
    return window
