"""A player's files are renamed once, and a game is never without a file."""

import contextlib

import pytest

from sussed import Boards, InputError, Lexicon, history
from sussed._session import history as history_module
from sussed._session.memory import Memory
from sussed._stored.fingerprints import bare_fingerprint, fingerprint

REFUSED = '{{"format": "sussed-refused", "version": 1, "words": ["{}"]}}'


def own_file(folder, *words):
    (folder / "own.txt").write_text("\n".join(words), encoding="utf-8")
    return folder / "own.txt"


def test_files_that_were_named_by_a_bare_spelling_are_renamed(state, tmp_path):
    lexicon = Lexicon.load("ko", words=own_file(tmp_path, "대학", "사람", "가방"))
    assert lexicon.answers == ("가방", "대학", "사람")
    state.mkdir()
    (state / f"{bare_fingerprint(lexicon)[:16]}-refused.json").write_text(REFUSED.format("ㄷㅐㅎㅏㄱ"), "utf-8")
    assert Memory(lexicon).refused() == ["대학"]
    assert [path.name for path in state.iterdir()] == [f"{fingerprint(lexicon)[:16]}-refused.json"]


def test_the_files_of_a_lone_list_serve_it_and_its_upgrade_step(state, tmp_path):
    path = own_file(tmp_path, "kissa", "koira", "hiiri")
    lone, both = Lexicon.load("fi", answers=path), Lexicon.load("fi", words=path)
    assert len(lone.guesses) > 1000 and lone.answers == both.guesses
    state.mkdir()
    (state / f"{fingerprint(both)[:16]}-refused.json").write_text(REFUSED.format("koira"), "utf-8")
    assert Memory(lone).refused() == ["koira"]
    Memory(lone).forget_refused()
    assert (Memory(lone).refused(), Memory(both).refused()) == ([], ["koira"])


class Killed(BaseException):
    pass


@pytest.mark.parametrize("trouble", [Killed(), InputError("the disk is full", "cannot_write")])
def test_a_won_game_keeps_its_file_until_it_is_in_the_history(monkeypatch, trouble):
    def fail(*_):
        raise trouble

    start = Boards(Lexicon(["bat", "cat"]), 1)
    begun = start.after("bat", ["bgg"])
    memory = Memory(start.lexicon)
    memory.save_game(begun)
    with monkeypatch.context() as patch, contextlib.suppress(Killed):
        patch.setattr(history_module, "write_state", fail)
        memory.save_game(begun.after("cat", ["ggg"]))
    assert (Memory(start.lexicon).saved_game(start).guesses, history().games) == (("bat",), 0)

    memory.save_game(begun.after("cat", ["ggg"]))
    assert (Memory(start.lexicon).saved_game(start), history().games) == (None, 1)


def test_a_win_that_is_taken_back_stays_in_the_history_until_the_game_is_saved(monkeypatch):
    def kill(*_):
        raise Killed

    start = Boards(Lexicon(["bat", "cat"]), 1)
    begun = start.after("bat", ["bgg"])
    memory = Memory(start.lexicon)
    memory.save_game(begun.after("cat", ["ggg"]))
    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr("sussed._session.memory.write_state", kill)
        memory.save_game(begun)
    assert history().games == 1

    memory.save_game(begun)
    assert (Memory(start.lexicon).saved_game(start).guesses, history().games) == (("bat",), 0)
