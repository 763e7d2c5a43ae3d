"""Asking what a game tells of the day's word before the first guess: its length, or its first letter."""

import re
from typing import NamedTuple

from sussed._errors import InputError
from sussed._game.clues import pattern_tiles
from sussed._sentences import terminal as say
from sussed._service.service import Service
from sussed._session.memory import SavedToday, saved_today
from sussed._ui.cli.playing.dialogue import COMMANDS, command_in, word_and_colours, yes_or_no
from sussed._ui.cli.terminal import ask, flag, notice, plain, show
from sussed._words.input_methods import in_ascii

_LETTER_AND_COUNT = re.compile(r"(?P<letter>\D?)\s*(?P<count>\d{0,2})")  # as in m7, m or 7


class _Reply(NamedTuple):
    letter: str  # empty if it was not given
    length: int  # 0 if it was not given
    line: str = ""  # for the assistant to obey next: a first guess, or `resume`


def ask_about_word(service: Service) -> tuple[Service, str]:
    """The service for today's word, and any line that the assistant should obey first."""
    request = service.request
    has_letter = request.first_letter or any(pattern_tiles(service.letters, request.pattern)[:1])
    needs_letter = request.game.first_letter and not has_letter
    needs_length = request.game.length_varies() and not request.pattern
    if not needs_letter and not needs_length:
        return service, ""
    if not needs_letter:
        question, example = say.ask_length(), say.how_to_give_length
    elif needs_length:
        question, example = say.ask_letter_and_length(), say.how_to_give_letter_and_length
    else:
        question, example = say.ask_letter(), say.how_to_give_letter
    show(example(game=request.game.title), "")
    if saved := saved_today(request.game):
        show(plain(say.game_in_progress(rows=saved.rows), "bold"), say.how_to_resume(resume="resume"), "")

    while True:
        try:
            if reply := _read(ask(question), service, saved):
                return _told(service, reply, needs_letter=needs_letter, needs_length=needs_length), reply.line
            show(example(game=request.game.title))
        except InputError as error:
            notice(say.try_again(cause=error.message.worded(flag)))


def _read(line: str, service: Service, saved: SavedToday | None) -> _Reply | None:
    """None for a command that has to wait until the game has begun."""
    name, _ = command_in(line)
    if len(name) > 1:  # a single letter is the answer's first, and not a yes or a no
        name = yes_or_no(name) or name
    if saved and name in ("", "resume", "yes"):
        return _Reply(saved.first_letter, saved.length, "resume")
    if name not in ("", "help") and (short := _LETTER_AND_COUNT.fullmatch(in_ascii(line))):
        return _Reply(short["letter"], int(short["count"] or 0))
    if name == "quit":  # only now, as q is a first letter too
        raise EOFError
    if name in ("", "resume", "new", "yes", "no", *COMMANDS):
        return None
    tiles = pattern_tiles(service.letters, word_and_colours(line)[0])
    is_whole_word = all(tiles)
    return _Reply(next(iter(tiles), None) or "", len(tiles), line if is_whole_word else "")


def _told(service: Service, reply: _Reply, *, needs_letter: bool, needs_length: bool) -> Service:
    if needs_letter:
        if not reply.letter:
            raise InputError(say.letter_is_missing())
        service = service.with_request(first_letter=reply.letter)
    if needs_length:
        if not reply.length:
            raise InputError(say.length_is_missing())
        service = service.with_request(length=service.request.game.length_for(reply.length))
    service.game()  # so that a letter of another alphabet is refused here
    return service
