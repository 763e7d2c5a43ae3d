"""What is kept between runs for each game: the game in progress, and the words that the real game refused."""

import contextlib
import json
import logging
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import platformdirs

from sussed._errors import InputError
from sussed._files import clear_drafts, errors_naming, read_text, write_file
from sussed._formats import Format, member
from sussed._game.boards import Boards
from sussed._game.lexicon import Lexicon
from sussed._results import plain

_GAME, _REFUSED = Format("sussed-game", 1), Format("sussed-refused", 1)
_LOCK_SECONDS = 5

_log = logging.getLogger("sussed")


class Memory:
    """Trouble with the files is reported and never stops a game. A file that cannot be read is set aside, not lost.

    Several assistants may run at once. Each replaces or deletes only a saved game that it has read or written as it
    now stands, and otherwise saves its own beside that one.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = loaded = lexicon.changed_from or lexicon
        # A bundled game goes by its name, so that its files outlive changes to its lists.
        self._name = f"{loaded.source.code}-{loaded.length}" if loaded.is_bundled else loaded.fingerprint[:16]
        self._folder = Path(os.environ.get("SUSSED_STATE_DIR") or platformdirs.user_state_dir("sussed"))
        self._refused = self._folder / f"{self._name}-refused.json"
        self._own_game: tuple[Path, dict[str, Any]] | None = None  # the file, and what we last saw in it
        self.has_failed = False
        with contextlib.suppress(OSError):
            clear_drafts(self._folder)

    def refused(self) -> list[str]:
        with self._reading(self._refused):
            if document := _read(self._refused, _REFUSED):
                return [self._lexicon.spell(word) for word in member(document, "words", list) if word in self._lexicon]
        return []

    def refuse(self, words: Iterable[str]) -> None:
        from filelock import FileLock  # slow to import, and seldom needed

        with self._writing(), FileLock(self._folder / "lock", timeout=_LOCK_SECONDS):
            _write(self._refused, _REFUSED.header() | {"words": sorted({*self.refused(), *words})})

    def forget_refused(self) -> None:
        with self._writing():
            self._refused.unlink(missing_ok=True)

    def saved_game(self, start: Boards) -> Boards | None:
        """The latest unfinished game on as many boards, under the rules that it began with."""
        for path in self._game_files(start):
            with self._reading(path):
                if document := _read(path, _GAME):
                    rules = {"mode": member(document, "mode", str), "turns": member(document, "turns", int)}
                    boards = Boards(start.lexicon, len(start.positions), **rules)
                    for row in member(document, "rows", list):
                        boards = boards.after(member(row, "guess", str), member(row, "colours", list))
                    self._own_game = path, document
                    return boards if boards.guesses and not boards.won else None
        return None

    def save_game(self, boards: Boards) -> None:
        """A game that is won, or has no rows, needs no file."""
        first = boards.positions[0]
        document = _GAME.header() | {"mode": first.mode, "turns": first.turns, "rows": plain(boards.rows)}
        with self._writing():
            path = self._unchanged_own_file()
            if boards.guesses and not boards.won:
                path = path or self._new_game_file(boards)
                _write(path, document)
                self._own_game = path, document
            elif path is not None:
                path.unlink(missing_ok=True)

    def _unchanged_own_file(self) -> Path | None:
        if self._own_game is None:
            return None
        path, document = self._own_game
        with contextlib.suppress(InputError):
            if _read(path, _GAME) == document:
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


def _with_random_tag(path: Path, suffix: str) -> Path:
    return path.with_suffix(f".{os.urandom(3).hex()}{suffix}")


def _read(path: Path, format: Format) -> dict[str, Any] | None:
    if not os.path.exists(path):  # noqa: PTH110  (Path.exists raises where the folder may not be read)
        return None
    return format.parse(read_text(path))


def _write(path: Path, document: dict[str, Any]) -> None:
    write_file(path, json.dumps(document, ensure_ascii=False) + "\n")
