"""The player's files: their folder and names, and the lists on which a saved game goes on."""

import contextlib
import json
import os
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from sussed._files import read_bytes, write_file
from sussed._formats import Format
from sussed._game import Boards, Lexicon
from sussed._stored.editions import edition_with, editions
from sussed._stored.fingerprints import fingerprint, fingerprint_of, fingerprints

_NAME_LENGTH = 16


def state_name(today: Lexicon, folder: Path) -> str:
    """How the names of this game's files begin. It leaves out bundled words, so it outlives changes to them.

    Files in the folder that an earlier release named otherwise are given this name.
    """
    game = f"{today.source.code}-{today.length}"
    if today.is_bundled:
        return game
    if all(texts is not None for texts in today.own):
        name = fingerprint(today)[:_NAME_LENGTH]
    else:
        answers, guesses = (set(today.letters.fold_each(texts or ())) for texts in today.own)
        name = f"{fingerprint_of(today.length, answers, guesses)[:_NAME_LENGTH]}-{game}"
        name = name.replace("-", "_")  # so that `_take_over_files` never takes it for a fingerprint of both lists
    with contextlib.suppress(OSError):  # then nothing is lost, and the next run tries again
        _take_over_files(today, folder, name)
    return name


def _take_over_files(today: Lexicon, folder: Path, name: str) -> None:
    """Up to release 0.2.0, they were named after the fingerprint of both lists."""
    of_others = [path for path in folder.glob("[0-9a-f]" * _NAME_LENGTH + "-*") if not path.name.startswith(name)]
    if not of_others:
        return
    copied = folder / f"{name}-copied"  # an empty file, so that a game that is over is not copied again
    for edition in editions(today):
        # Where one file was both lists, --words can still give that game, so its files are copied and not moved.
        is_shared = edition is not today and edition.answers == edition.guesses
        old_names = {lists[:_NAME_LENGTH] for lists in fingerprints(edition)}
        paths = [path for path in of_others if path.name[:_NAME_LENGTH] in old_names and path.exists()]
        if not paths or (is_shared and copied.exists()):
            continue
        for path in paths:
            if not (renamed := path.with_name(name + path.name[_NAME_LENGTH:])).exists():
                (shutil.copy2 if is_shared else shutil.move)(path, renamed)
        if is_shared:
            copied.touch()


def lists_begun_on(lists: str | None, today: Lexicon) -> Lexicon:
    """The edition that a saved game's fingerprint names. Only the first release saved games without one."""
    return list(editions(today))[-1] if lists is None else edition_with(lists, today)


def on_suitable_lists(boards: Boards, today: Lexicon, begun_on: Lexicon, refused: Iterable[str]) -> Boards:
    """The game on today's lists, unless it was begun on earlier ones and cannot do without a word that only they have.

    That may show only rows later, when the last of today's words is ruled out. So ask again after every change.
    """

    def on(lexicon: Lexicon) -> Boards:
        if boards.lexicon.edition == lexicon.edition:
            return boards
        gone = [word for word in (*boards.lexicon.refused, *refused) if word in lexicon]
        return boards.with_rows(boards.rows, lexicon.without(*gone))

    now, then = on(today), on(begun_on)
    played_a_withdrawn_word = any(word in then.lexicon and word not in now.lexicon for word in boards.guesses)
    only_withdrawn_words_fit = any(
        len(earlier.problem.fitting) and not len(todays.problem.fitting)
        for earlier, todays in zip(then.positions, now.positions, strict=True)
    )
    return then if played_a_withdrawn_word or only_withdrawn_words_fit else now


def state_folder() -> Path:
    import platformdirs  # only now, as the site has no such package

    return Path(os.environ.get("SUSSED_STATE_DIR") or platformdirs.user_state_dir("sussed"))


def read_state(path: Path, format: Format) -> dict[str, Any] | None:
    """None if there is no such file."""
    if not os.path.exists(path):  # noqa: PTH110  (Path.exists raises where the folder may not be read)
        return None
    return format.parse(read_bytes(path))


def write_state(path: Path, document: dict[str, Any]) -> None:
    write_file(path, json.dumps(document, ensure_ascii=False) + "\n")
