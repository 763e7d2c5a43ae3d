"""The bundled word lists, and for each list and named game the replies that show its board and its opening at once."""

import datetime
import json
import subprocess
from concurrent.futures import Executor
from pathlib import Path
from typing import Any, TypedDict

from site_parts.folder import Download, Folder
from sussed._game.named_games import NamedGame, games as named_games
from sussed._ui.web.in_browser import outcome_of
from sussed._words.languages import DATA, LanguageSource, bundled_languages
from sussed._words.past import times_record


class WordList(TypedDict):
    opening: Download  # replies, each under the key of its question
    data: list[str]  # the files that the solver reads for it, as keys of `Lists.data`


class Lists(TypedDict):
    catalogue: dict[str, Any]
    data: dict[str, Download]  # by path in the data folder
    lists: dict[str, WordList]  # by language and length, as in `en 5`
    games: dict[str, Download]  # the opening replies of each named game
    dayAfterRecord: str


def downloaded_later() -> list[str]:
    """The long files of the data folder. The others come with the solver."""
    paths = [*DATA.glob("*/*.tsv"), *DATA.glob("familiar/*.txt"), *DATA.glob("editions/*/*.txt")]
    return sorted(path.relative_to(DATA).as_posix() for path in paths)


def add_lists(folder: Folder, pool: Executor) -> tuple[Lists, list[str]]:
    """With the lists come the keys of the questions that their openings answer."""
    catalogue = _reply("languages", None)
    data = {name: folder.add(f"data/{name}", (DATA / name).read_bytes()) for name in downloaded_later()}
    plain = [(source, length) for source in bundled_languages() for length in source.lengths]
    starts = {f"{source.code}-{length}": _starts_of_list(source, length) for source, length in plain}
    starts |= {f"games/{game.name}": _starts_of_game(game) for game in named_games()}
    questions = _opening_questions(catalogue, list(starts.values()))
    replies = pool.map(_replies_to, questions)
    openings = {name: folder.add(f"openings/{name}.json", each) for name, each in zip(starts, replies, strict=True)}

    lists = {}
    for source, length in plain:
        familiar = [name for name in (f"familiar/{source.code}.txt", f"familiar/{source.language}.txt") if name in data]
        files = [f"{source.code}/{length}.tsv", *familiar[:1]]
        lists[f"{source.code} {length}"] = WordList(opening=openings[f"{source.code}-{length}"], data=files)
    games = {game.name: openings[f"games/{game.name}"] for game in named_games()}
    added = Lists(catalogue=catalogue, data=data, lists=lists, games=games, dayAfterRecord=_day_after_record())
    return added, [key for keys in questions for key in keys]


def _starts_of_list(source: LanguageSource, length: int) -> list[str]:
    """The page's addresses. Hard mode is done for the usual length."""
    modes = ["normal", "hard"] if length == source.length else ["normal"]
    return [f"?lang={source.code}&length={length}&mode={mode}" for mode in modes]


def _starts_of_game(game: NamedGame) -> list[str]:
    """The page's addresses. Hard mode is done for a daily game, where many play it."""
    if game.daily:
        return [f"?game={game.name}&date={_day_after_record()}&mode={mode}" for mode in ("normal", "hard")]
    return [f"?game={game.name}", *(f"?game={game.name}&length={length}" for length in game.lengths)]


def _day_after_record() -> str:
    """No later day has more past answers, so one opening serves them all."""
    return (times_record()[-1].day + datetime.timedelta(days=1)).isoformat()


def _opening_questions(catalogue: dict[str, Any], starts: list[list[str]]) -> list[list[str]]:
    """The page's own code says what it asks at each address."""
    script = Path(__file__).with_name("opening_questions.js")
    given = json.dumps({"catalogue": catalogue, "starts": starts}).encode()
    return json.loads(subprocess.check_output(["node", script], input=given))


def _replies_to(keys: list[str]) -> bytes:
    """A question's key is its route and its body, as JSON."""
    replies = {key: _reply(*json.loads(key)) for key in keys}
    return json.dumps(replies, ensure_ascii=False, separators=(",", ":")).encode()


def _reply(route: str, body: object) -> dict[str, Any]:
    outcome = json.loads(outcome_of(route, json.dumps(body), lambda _: None), object_hook=_without_remaining)
    if "reply" not in outcome:
        raise SystemExit(f"The solver gave no reply to {route} {body}: {outcome}")
    return outcome["reply"]


def _without_remaining(fields: dict[str, Any]) -> dict[str, Any]:
    """Advice lists every word that fits each board. That is nearly all of its size, and the page never reads it."""
    return {name: value for name, value in fields.items() if name != "remaining"}
