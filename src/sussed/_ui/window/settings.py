"""The top bar and its menus: the named game, the language, the length, hard mode and the strategy."""

import functools
import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from sussed._advice.strategies import BUILTINS
from sussed._errors import InputError
from sussed._game import Mode
from sussed._game.referee import Referee
from sussed._sentences import window as say
from sussed._ui.window.choices import Choice, label_of, languages, named_games
from sussed._ui.window.lettering import missing_font
from sussed._ui.window.match import Match
from sussed._ui.window.scene import Button
from sussed._words.languages import bundled_languages

_MODE_LABELS = {"hard": (say.hard_on, say.hard_off), "strict": (say.strict_on, say.strict_off)}

_log = logging.getLogger("sussed")


class Settings:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.strategies = {name: name for name in [match.strategy, *BUILTINS]}
        self.hard_mode: Mode = "strict" if match.start.mode == "strict" else "hard"
        self.opening = match.choice  # what the command line asked for
        self.left: dict[Choice, Referee] = {}  # the games that were left for another
        self.choices: list[Button] = []  # of the open menu
        self.sought = ""  # what was typed to narrow them
        self._check_fonts()

    def bar(self) -> list[Button]:
        start, game = self.match.start, self.match.choice.game
        language = label_of(start.lexicon.letters) if start.lexicon.is_bundled else say.own_lists()
        is_hard = start.mode != "normal"
        on, off = _MODE_LABELS[self.hard_mode]
        return [
            Button(say.game(name=game.title) if game.name else say.plain_game(), self._list_games, span=1.6),
            Button(say.language(name=language), self._list_languages, span=2.2),
            Button(say.length(length=start.lexicon.length), self._list_lengths, span=1.1),
            Button(on() if is_hard else off(), self._toggle_hard, lit=is_hard),
            Button(say.strategy(name=self.match.strategy), self._list_strategies, span=1.5),
        ]

    @property
    def menu(self) -> list[Button]:
        """The choices whose names begin with what was typed. A language's English name counts too."""
        sought = self.sought.lower()
        every_language = (source.letters for source in bundled_languages())
        own_names = [letters.name_in_menus for letters in every_language if letters.name.lower().startswith(sought)]
        return [each for each in self.choices if each.label.lower().startswith(sought) or each.label in own_names]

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

    def _list_games(self) -> None:
        self._offer(named_games(), say.own_game())

    def _list_languages(self) -> None:
        self._offer(languages(self.opening), say.own_lists())

    def _offer(self, bundled: list[Choice], own_label: str) -> None:
        """The player's own, if there is one, and then the bundled. Each is at its usual length, but the one in use."""
        current, own = self.match.choice, [self.opening] if self.opening.label == own_label else []
        choices = {each.label: current if each.label == current.label else each for each in [*own, *bundled]}
        self._toggle_menu(choices, current, self._choose)

    def _list_lengths(self) -> None:
        current, lexicon = self.match.choice, self.match.start.lexicon
        lengths = current.lengths or (lexicon.source.lengths if lexicon.is_bundled else ())
        choices = {say.any_length(): replace(current, length=None)} if len(current.lengths) > 1 else {}
        for length in sorted({*lengths, lexicon.length}):
            choices[say.tiles(count=length)] = replace(current, length=length)
        self._toggle_menu(choices, current, self._choose)

    def _list_strategies(self) -> None:
        self._toggle_menu(self.strategies, self.match.strategy, self.match.set_strategy)

    def _toggle_hard(self) -> None:
        self.close_menu()
        self.match.set_mode(self.hard_mode if self.match.start.mode == "normal" else "normal")

    def _choose(self, choice: Choice) -> None:
        match = self.match
        if choice == match.choice:
            return
        # The player's mode goes along, but one that is a named game's rule stays behind.
        stays_behind = match.start.mode == match.choice.game.mode and choice.label != match.choice.label
        mode: Mode = "normal" if stays_behind else match.start.mode
        try:
            referee = self._referee_for(choice, mode)
        except InputError as error:
            match.warning = str(error)
            return
        self.left[match.choice] = match.referee
        match.switch_to(referee, choice)
        if mode != "normal" and len(referee.boards.positions) > 1:
            match.warning = say.mode_takes_one_board()
        self._check_fonts()

    def _referee_for(self, choice: Choice, mode: Mode) -> Referee:
        """The game that was left unfinished there, or else a new one."""
        left = self.left.get(choice)
        if left and left.boards.guesses and not left.boards.is_over:
            return left
        if left and not left.boards.lexicon.is_bundled:  # such lists may have come through a pipe
            return choice.next_game(left.boards, choice.mode_for(mode))
        # Past answers and known letters belong to the lists that are left.
        return choice.first_game(choice.mode_for(mode), self.match.start.vocabulary)

    def _check_fonts(self) -> None:
        sample_of_locale = say.new_game()
        if warning := missing_font([*self.match.start.lexicon.words.alphabet, sample_of_locale]):
            self.match.warning = warning
            _log.warning(warning)
