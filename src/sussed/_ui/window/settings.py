"""The top bar and its menus: the language, the length, hard mode and the strategy."""

import functools
import logging

from sussed._advice.strategies import BUILTINS
from sussed._errors import InputError
from sussed._game.clues import Mode
from sussed._game.lexicon import Lexicon
from sussed._game.position import Position
from sussed._game.referee import Referee
from sussed._ui.window.fonts import Fonts
from sussed._ui.window.match import Match
from sussed._ui.window.scene import Button
from sussed._words.bundled.games import bundled_games

_OWN_LISTS = "Your lists"

_log = logging.getLogger("sussed")


class Settings:
    def __init__(self, match: Match, fonts: Fonts) -> None:
        self.match, self.fonts = match, fonts
        self.strategies = list(dict.fromkeys([match.strategy, *BUILTINS]))
        self.hard_mode: Mode = "strict" if match.start.mode == "strict" else "hard"
        self.own_length = None if match.start.lexicon.is_bundled else match.start.lexicon.length
        # Games that were left for another, by code and length. A user's own lists have no code.
        self.left: dict[tuple[str | None, int], Referee] = {}
        self.choices: list[Button] = []  # of the open menu
        self.sought = ""  # what was typed to narrow them
        self._check_fonts()

    def bar(self) -> list[Button]:
        start = self.match.start
        language = start.lexicon.letters.name if start.lexicon.is_bundled else _OWN_LISTS
        is_hard = start.mode != "normal"
        return [
            Button(f"Language: {language}", lambda: self._toggle_menu(self._languages()), span=2.2),
            Button(f"Length: {start.lexicon.length}", lambda: self._toggle_menu(self._lengths())),
            Button(f"{self.hard_mode.title()}: {'on' if is_hard else 'off'}", self._toggle_hard, lit=is_hard),
            Button(f"Strategy: {self.match.strategy}", lambda: self._toggle_menu(self._strategies()), span=1.8),
        ]

    @property
    def menu(self) -> list[Button]:
        """The choices whose names begin with what was typed."""
        return [button for button in self.choices if button.label.lower().startswith(self.sought.lower())]

    def close_menu(self) -> None:
        self.choices, self.sought = [], ""

    def seek(self, text: str) -> None:
        self.sought += text

    def erase(self) -> None:
        self.sought = self.sought[:-1]

    def enter(self) -> None:
        if self.sought and self.menu:
            self.menu[0].action()

    def _toggle_menu(self, choices: list[Button]) -> None:
        was_open = [button.label for button in choices] == [button.label for button in self.choices]
        self.close_menu()
        if not was_open:
            self.choices = choices

    @property
    def _current(self) -> tuple[str | None, int]:
        lexicon = self.match.start.lexicon
        return lexicon.source.code if lexicon.is_bundled else None, lexicon.length

    def _languages(self) -> list[Button]:
        games = sorted((game for game in bundled_games() if game.lengths), key=lambda game: game.letters.name)
        offered = [(game.letters.name, game.code, game.length) for game in games]
        if self.own_length:
            offered.insert(0, (_OWN_LISTS, None, self.own_length))
        current, _ = self._current
        return [
            Button(name, functools.partial(self._choose_language, code, length), lit=code == current)
            for name, code, length in offered
        ]

    def _lengths(self) -> list[Button]:
        code, current = self._current
        lengths = self.match.start.lexicon.source.lengths if code else [current]
        return [
            Button(f"{length} tiles", functools.partial(self._choose_game, code, length), lit=length == current)
            for length in lengths
        ]

    def _strategies(self) -> list[Button]:
        return [
            Button(name, functools.partial(self._choose_strategy, name), lit=name == self.match.strategy)
            for name in self.strategies
        ]

    def _toggle_hard(self) -> None:
        self.close_menu()
        self.match.set_mode(self.hard_mode if self.match.start.mode == "normal" else "normal")

    def _choose_strategy(self, name: str) -> None:
        self.close_menu()
        self.match.set_strategy(name)

    def _choose_language(self, code: str | None, usual_length: int) -> None:
        current_code, current_length = self._current
        self._choose_game(code, current_length if code == current_code else usual_length)

    def _choose_game(self, code: str | None, length: int) -> None:
        self.close_menu()
        if (code, length) == self._current:
            return
        try:
            referee = self._referee_for(code, length)
        except InputError as error:
            self.match.warning = str(error)
            return
        self.left[self._current] = self.match.referee
        self.match.switch_to(referee)
        self._check_fonts()

    def _referee_for(self, code: str | None, length: int) -> Referee:
        """The game that was left unfinished there, or else a new one."""
        start, left = self.match.start, self.left.get((code, length))
        if left and left.position.rows and not left.over:
            return left
        if left and code is None:
            return Referee(left.position.with_rows((), mode=start.mode))
        lexicon = Lexicon.load(code, length=length)
        current_code, _ = self._current
        turns = start.turns if code == current_code else lexicon.source.turns
        # Past answers and known letters belong to the lists that are left.
        return Referee(Position(lexicon, mode=start.mode, turns=turns, vocabulary=start.vocabulary))

    def _check_fonts(self) -> None:
        if warning := self.fonts.missing(self.match.start.lexicon.words.alphabet):
            self.match.warning = warning
            _log.warning(warning)
