"""What there is to play: a language or a named game, at some length, and how each new game of it begins."""

import random
from dataclasses import dataclass, field
from typing import Any

from sussed._game import Boards, Mode, as_boards, starting
from sussed._game.named_games import UNNAMED, NamedGame, games
from sussed._game.position import Vocabulary
from sussed._game.referee import Referee
from sussed._sentences import window as say
from sussed._ui.window.layout import require_room
from sussed._ui.window.lettering import missing_font
from sussed._words.languages import bundled_languages
from sussed._words.letters import Letters


@dataclass(frozen=True)
class Choice:
    label: str  # in its menu
    length: int | None  # with None, each new game draws one of the named game's lengths
    game: NamedGame = field(default=UNNAMED, compare=False)
    options: dict[str, Any] = field(default_factory=dict, compare=False)  # of `sussed.game`, in place of the game's own

    @property
    def lengths(self) -> tuple[int, ...]:
        """The named game's. It has none if it is played on other lists than its own."""
        return self.game.changed_by(self.options).lengths

    def mode_for(self, wanted: Mode) -> Mode:
        """The player's mode gives way to the game's own, and to several boards."""
        if self.options.get("boards", self.game.boards) > 1:
            return "normal"
        return wanted if self.game.mode == "normal" else self.game.mode

    def first_game(self, mode: Mode, vocabulary: Vocabulary | None) -> Referee:
        """On lists that are read afresh."""
        options = self.options | {"mode": mode, "vocabulary": vocabulary}
        is_its_only_length = self.lengths == (self.length,)
        if not is_its_only_length:  # Wordle with a length named would no longer be the day's puzzle
            options["length"] = self.length or random.choice(self.lengths)
        start = as_boards(starting.game(self.game, **options))
        require_room(start)
        return Referee(start)

    def next_game(self, last: Boards, mode: Mode) -> Referee:
        """Like the last, but for what its word gave away: the first letter, and perhaps the length."""
        first = last.positions[0]
        if self.length is None:
            return self.first_game(mode, first.vocabulary)
        first_letter = "" if first.game.first_letter else first.first_letter
        return Referee(last.with_rows(()).with_options(mode=mode, first_letter=first_letter))


def label_of(letters: Letters) -> str:
    """The language's own name, unless no font here can show that."""
    return letters.name if missing_font(letters.name_in_menus) else letters.name_in_menus


def plain_choice(start: Boards) -> Choice:
    """The choice that a game with no name stands for."""
    lexicon, first = start.lexicon, start.positions[0]
    options: dict[str, Any] = {"boards": len(start.positions), "adversary": first.adversary, "turns": first.turns}
    if not lexicon.is_bundled:
        return Choice(say.own_lists(), lexicon.length, options=options)
    return Choice(label_of(lexicon.letters), lexicon.length, options=options | {"lang": lexicon.source.code})


def named_choice(game: NamedGame, length: int | None, options: dict[str, Any]) -> Choice:
    """A user's game file is the player's own game. So is a real one, if any of the `options` changes it."""
    own = game.options({})
    changed = {name: value for name, value in options.items() if value != own.get(name)}
    return Choice(game.title if game in games() and not changed else say.own_game(), length, game, changed)


def languages(opening: Choice) -> list[Choice]:
    """Each at its usual length. Boards or an adversary go with them, if they were asked for without a named game."""
    rules = {} if opening.game.name else {name: opening.options[name] for name in ("boards", "adversary")}
    return [
        Choice(label_of(language.letters), language.length, options=rules | {"lang": language.code})
        for language in sorted(bundled_languages(), key=lambda language: label_of(language.letters))
        if language.lengths
    ]


def named_games() -> list[Choice]:
    return [Choice(game.title, None if game.length_varies() else game.length, game) for game in games()]
