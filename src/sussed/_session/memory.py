"""What is kept between runs for each game: the game in progress, refused words, and the player's choices."""

import contextlib
import logging
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from sussed._errors import InputError
from sussed._files import clear_drafts, errors_naming
from sussed._formats import Format, member
from sussed._game.boards import Boards
from sussed._game.editions import lexicon_on, lexicon_on_each
from sussed._game.known import KNOWN_OPTIONS, known_in
from sussed._game.lexicon import Lexicon
from sussed._results import plain
from sussed._session.history import HistoryEntry
from sussed._session.state import read_state, state_folder, write_state

_GAME, _REFUSED = Format("sussed-game", 1), Format("sussed-refused", 1)
_CHOICES = Format("sussed-choices", 1)
_LOCK_SECONDS = 5

_log = logging.getLogger("sussed")


class Memory:
    """Trouble with the files is reported and never stops a game. A file that cannot be read is set aside, not lost.

    Several assistants may run at once. Each replaces or deletes only a saved game that it has read or written as it
    now stands, and otherwise saves its own beside that one.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon.changed_from or lexicon
        self._name = _name_of(self._lexicon)
        self._folder = state_folder()
        self._refused = self._folder / f"{self._name}-refused.json"
        self._choices = self._folder / f"{self._name}-choices.json"
        self._own_game: tuple[Path, dict[str, Any]] | None = None  # the file, and what we last saw in it
        self.entry = HistoryEntry()  # of the game that is being played
        self.saved_entry = HistoryEntry()  # of the saved game, which may have been lost and then played on
        # The edition of the bundled lists that a game was begun on. None stands for today's.
        self.edition: str | None = None  # of the game that is being played
        self.saved_edition: str | None = None  # of the saved game
        self.has_failed = False
        with contextlib.suppress(OSError):
            clear_drafts(self._folder)

    def refused(self, edition: str | None = None) -> list[str]:
        """The refused words that are on this edition's lists, which by default are today's."""
        lexicon = lexicon_on(edition, self._lexicon)
        return [lexicon.spell(word) for word in self._all_refused() if word in lexicon]

    def refuse(self, words: Iterable[str]) -> None:
        from filelock import FileLock  # slow to import, and seldom needed

        with self._writing(), FileLock(self._folder / "lock", timeout=_LOCK_SECONDS):
            kept = [self._lexicon.spell(word) if word in self._lexicon else word for word in self._all_refused()]
            write_state(self._refused, _REFUSED.header() | {"words": sorted({*kept, *words})})

    def forget_refused(self) -> None:
        with self._writing():
            self._refused.unlink(missing_ok=True)

    def plays_today(self) -> bool | None:
        """Whether the player plays each day's puzzle of the Times. None if they were never asked."""
        with self._reading(self._choices):
            if document := read_state(self._choices, _CHOICES):
                return bool(member(document, "today", bool))
        return None

    def set_plays_today(self, today: bool) -> None:
        with self._writing():
            write_state(self._choices, _CHOICES.header() | {"today": today})

    def keep_finished(self, boards: Boards, skill: int | None) -> None:
        with self._writing():
            self.entry.keep(boards, skill)

    def saved_game(self, start: Boards) -> Boards | None:
        """The latest unfinished game on as many boards, under the rules that it began with."""
        for path in self._game_files(start):
            with self._reading(path):
                if document := read_state(path, _GAME):
                    rules = {"mode": member(document, "mode", str), "turns": member(document, "turns", int)}
                    known = dict.fromkeys(KNOWN_OPTIONS, "") | known_in(document)
                    boards = start.with_options(**rules, **known)
                    for row in member(document, "rows", list):
                        boards = boards.after(member(row, "guess", str), member(row, "colours", list))
                    self.saved_entry = HistoryEntry(member(document, "history", str, type(None)) or "")
                    self.saved_edition = self._edition_with(member(document, "lists", str, type(None)))
                    self._own_game = path, document
                    return boards if boards.guesses and not boards.won else None
        return None

    def save_game(self, boards: Boards) -> None:
        """A game that is won, or has no rows, needs no file."""
        first = boards.positions[0]
        document = _GAME.header() | {"mode": first.mode, "turns": first.turns, "rows": plain(boards.rows)}
        document |= {"lists": lexicon_on(self.edition, self._lexicon).fingerprint}
        document |= {"known": first.known} if first.known else {}
        document |= {"history": self.entry.name} if self.entry.name else {}
        with self._writing():
            path = self._unchanged_own_file()
            if boards.guesses and not boards.won:
                path = path or self._new_game_file(boards)
                write_state(path, document)
                self._own_game = path, document
            elif path is not None:
                path.unlink(missing_ok=True)

    def _all_refused(self) -> list[str]:
        """Even those that have since been withdrawn from the lists, as a saved game may still meet them."""
        with self._reading(self._refused):
            if document := read_state(self._refused, _REFUSED):
                return [word for word in member(document, "words", list) if isinstance(word, str)]
        return []

    def _edition_with(self, fingerprint: str | None) -> str | None:
        """Only the first release saved games without a fingerprint."""
        if fingerprint is None:
            return _oldest_edition(self._lexicon)
        return next((each.edition for each in lexicon_on_each(self._lexicon) if each.fingerprint == fingerprint), None)

    def _unchanged_own_file(self) -> Path | None:
        if self._own_game is None:
            return None
        path, document = self._own_game
        with contextlib.suppress(InputError):
            if read_state(path, _GAME) == document:
                return path
        return None

    def _game_files(self, boards: Boards) -> list[Path]:
        """The latest first."""
        try:
            paths = self._folder.glob(f"{self._name}-game-{len(boards.positions)}.*json")
            return sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)
        except OSError:
            return []

    def _new_game_file(self, boards: Boards) -> Path:
        usual = self._folder / f"{self._name}-game-{len(boards.positions)}.json"
        return _with_random_tag(usual, ".json") if usual.exists() else usual

    @contextlib.contextmanager
    def _reading(self, path: Path) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            with contextlib.suppress(OSError):
                path = path.rename(_with_random_tag(path, ".unread"))
            _log.warning("Could not open a saved file (%s). It is kept as %s.", error, path)

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        with contextlib.suppress(OSError):  # the write itself will say what is wrong
            self._folder.mkdir(parents=True, exist_ok=True)
        try:
            with errors_naming(self._folder / self._name, "write"):
                yield
        except InputError as error:
            if not self.has_failed:
                _log.warning("Nothing will be remembered for next time: %s.", error)
            self.has_failed = True


def _name_of(lexicon: Lexicon) -> str:
    """It must outlive changes to the bundled lists, also where one of them goes with a list of the player's own."""
    if lexicon.is_bundled:
        return f"{lexicon.source.code}-{lexicon.length}"
    return lexicon_on(_oldest_edition(lexicon), lexicon).fingerprint[:16]


def _oldest_edition(lexicon: Lexicon) -> str | None:
    return next(reversed(lexicon.editions.earlier), None)


def _with_random_tag(path: Path, suffix: str) -> Path:
    return path.with_suffix(f".{os.urandom(3).hex()}{suffix}")
