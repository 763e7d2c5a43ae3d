"""What is kept between runs for each game: the game in progress, and the words that the real game refused."""

import contextlib
import json
import logging
import os
import uuid
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import platformdirs
from filelock import FileLock

from sussed._errors import InputError
from sussed._files import named, read_text, write_file
from sussed._game.boards import Boards
from sussed._game.treefile import member
from sussed._words.lexicon import Lexicon

GAME_FORMAT, REFUSED_FORMAT, VERSION = "sussed-game", "sussed-refused", 1

_log = logging.getLogger("sussed")


class Memory:
    """Trouble with the files is reported and never stops a game. A file that cannot be read is set aside, not lost."""

    def __init__(self, lexicon: Lexicon) -> None:
        whole = lexicon._whole
        # A bundled game goes by its name, so that its files outlive changes to its lists.
        self._name = f"{whole._game}-{whole.length}" if whole._game else whole._fingerprint[:16]
        self._folder = Path(os.environ.get("SUSSED_STATE_DIR") or platformdirs.user_state_dir("sussed"))
        self._refused = self._folder / f"{self._name}-refused.json"
        self._lexicon, self._warned = whole, False

    def refused(self) -> list[str]:
        with self._reading(self._refused):
            if document := _read(self._refused, REFUSED_FORMAT):
                return [word for word in member(document, "words", list) if word in self._lexicon]
        return []

    def refuse(self, words: Iterable[str]) -> None:
        with self._writing(), FileLock(self._folder / "lock"):
            _write(self._refused, REFUSED_FORMAT, {"words": sorted({*self.refused(), *words})})

    def forget_refused(self) -> None:
        with self._writing():
            self._refused.unlink(missing_ok=True)

    def saved_game(self, start: Boards) -> Boards | None:
        """The unfinished game on as many boards, under the rules that it began with."""
        path = self._game_path(start)
        with self._reading(path):
            if document := _read(path, GAME_FORMAT):
                rules = {"mode": member(document, "mode", str), "turns": member(document, "turns", int)}
                boards = Boards(start.lexicon, len(start.positions), **rules)
                for row in member(document, "rows", list):
                    boards = boards.after(member(row, "guess", str), member(row, "colours", list))
                return boards if boards.guesses and not boards.won else None
        return None

    def save_game(self, boards: Boards) -> None:
        """A game that is won, or has no rows, needs no file."""
        first = boards.positions[0]
        rows = [{"guess": guess, "colours": colours} for guess, colours in boards._turns]
        with self._writing():
            if rows and not boards.won:
                _write(self._game_path(boards), GAME_FORMAT, {"mode": first.mode, "turns": first.turns, "rows": rows})
            else:
                self._game_path(boards).unlink(missing_ok=True)

    def _game_path(self, boards: Boards) -> Path:
        return self._folder / f"{self._name}-game-{len(boards.positions)}.json"

    @contextlib.contextmanager
    def _reading(self, path: Path) -> Iterator[None]:
        try:
            yield
        except (ValueError, RecursionError, OSError) as error:
            cause = error if isinstance(error, InputError | OSError) else "it is damaged"
            aside = path.with_suffix(f".{uuid.uuid4().hex[:6]}.unread")
            with contextlib.suppress(OSError):
                path = path.rename(aside)
            _log.warning("Could not open a saved file (%s). It is kept as %s.", cause, path)

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        with contextlib.suppress(OSError):  # the write itself will say what is wrong
            self._folder.mkdir(parents=True, exist_ok=True)
        try:
            with named(self._folder / self._name, "write"):
                yield
        except InputError as error:
            if not self._warned:
                _log.warning("Nothing will be remembered for next time: %s.", error)
            self._warned = True


def _read(path: Path, format: str) -> Any:
    if not os.path.exists(path):  # noqa: PTH110  (Path.exists raises where the folder may not be read)
        return None
    document = json.loads(read_text(path))
    if member(document, "format", str) != format:
        raise InputError(f"it is not in the format {format}")
    if member(document, "version", int) > VERSION:
        raise InputError(f"format version {document['version']} needs a newer sussed")
    return document


def _write(path: Path, format: str, content: dict[str, Any]) -> None:
    write_file(path, json.dumps({"format": format, "version": VERSION, **content}, ensure_ascii=False) + "\n")
