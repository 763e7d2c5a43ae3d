"""The top bar and its menus: the language, the length, hard mode and the strategy."""

import functools
import logging
from collections.abc import Callable
from typing import Any, NamedTuple

from sussed._advice.strategies import BUILTINS
from sussed._errors import InputError
from sussed._game import Lexicon, Mode, Position
from sussed._game.referee import Referee
from sussed._sentences import window as say
from sussed._ui.window.lettering import missing_font
from sussed._ui.window.match import Match
from sussed._ui.window.scene import Button
from sussed._words.games import bundled_games

_MODE_LABELS = {"hard": (say.hard_on, say.hard_off), "strict": (say.strict_on, say.strict_off)}

_log = logging.getLogger("sussed")


class _Game(NamedTuple):
    code: str | None  # a user's own lists have none
    length: int


class Settings:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.strategies = {name: name for name in [match.strategy, *BUILTINS]}
        self.hard_mode: Mode = "strict" if match.start.mode == "strict" else "hard"
        self.own_lists = {} if self._current.code else {say.own_lists(): self._current}
        self.left: dict[_Game, Referee] = {}  # the games that were left for another
        self.choices: list[Button] = []  # of the open menu
        self.sought = ""  # what was typed to narrow them
        self._check_fonts()

    def bar(self) -> list[Button]:
        start = self.match.start
        language = start.lexicon.letters.name if start.lexicon.is_bundled else say.own_lists()
        is_hard = start.mode != "normal"
        on, off = _MODE_LABELS[self.hard_mode]
        return [
            Button(say.language(name=language), self._list_languages, span=2.2),
            Button(say.length(length=start.lexicon.length), self._list_lengths),
            Button(on() if is_hard else off(), self._toggle_hard, lit=is_hard),
            Button(say.strategy(name=self.match.strategy), self._list_strategies, span=1.8),
        ]

    @property
    def menu(self) -> list[Button]:
        """The choices whose names begin with what was typed."""
        return [button for button in self.choices if button.label.lower().startswith(self.sought.lower())]

    @property
    def menu_advice(self) -> str:
        if not self.sought:
            return say.how_to_choose()
        if not self.menu:
            return say.no_choice(typed=self.sought)
        return say.enter_chooses(typed=self.sought, choice=self.menu[0].label)

    def close_menu(self) -> None:
        self.choices, self.sought = [], ""

    def type(self, text: str) -> None:
        self.match.compose("")
        self.sought += text

    def erase(self) -> None:
        self.sought = self.sought[:-1]

    def enter(self) -> None:
        if self.sought and self.menu:
            self.menu[0].action()

    def _toggle_menu(self, choices: dict[str, Any], current: object, take: Callable[[Any], None]) -> None:
        """The choices are by their labels."""

        def choose(choice: object) -> None:
            self.close_menu()
            take(choice)

        was_open = list(choices) == [button.label for button in self.choices]
        self.close_menu()
        if not was_open:
            for label, choice in choices.items():
                self.choices.append(Button(label, functools.partial(choose, choice), lit=choice == current))

    @property
    def _current(self) -> _Game:
        lexicon = self.match.start.lexicon
        return _Game(lexicon.source.code if lexicon.is_bundled else None, lexicon.length)

    def _list_languages(self) -> None:
        """Each at its usual length, but for the one in use."""
        current, games = self._current, dict(self.own_lists)
        for game in sorted(bundled_games(), key=lambda game: game.letters.name):
            if game.lengths:
                games[game.letters.name] = current if game.code == current.code else _Game(game.code, game.length)
        self._toggle_menu(games, current, self._choose_game)

    def _list_lengths(self) -> None:
        current = self._current
        lengths = self.match.start.lexicon.source.lengths if current.code else [current.length]
        games = {say.tiles(count=length): _Game(current.code, length) for length in lengths}
        self._toggle_menu(games, current, self._choose_game)

    def _list_strategies(self) -> None:
        self._toggle_menu(self.strategies, self.match.strategy, self.match.set_strategy)

    def _toggle_hard(self) -> None:
        self.close_menu()
        self.match.set_mode(self.hard_mode if self.match.start.mode == "normal" else "normal")

    def _choose_game(self, game: _Game) -> None:
        if game == self._current:
            return
        try:
            referee = self._referee_for(game)
        except InputError as error:
            self.match.warning = str(error)
            return
        self.left[self._current] = self.match.referee
        self.match.switch_to(referee)
        self._check_fonts()

    def _referee_for(self, game: _Game) -> Referee:
        """The game that was left unfinished there, or else a new one."""
        start, left = self.match.start, self.left.get(game)
        if left and left.position.rows and not left.boards.is_over:
            return left
        if left and game.code is None:
            return Referee(left.position.with_rows((), mode=start.mode))
        lexicon = Lexicon.load(game.code, length=game.length)
        turns = start.turns if game.code == self._current.code else lexicon.source.turns
        # Past answers and known letters belong to the lists that are left.
        return Referee(Position(lexicon, mode=start.mode, turns=turns, vocabulary=start.vocabulary))

    def _check_fonts(self) -> None:
        if warning := missing_font(self.match.start.lexicon.words.alphabet):
            self.match.warning = warning
            _log.warning(warning)
