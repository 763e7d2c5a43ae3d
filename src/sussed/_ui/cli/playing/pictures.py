"""The option --picture."""

import functools
from pathlib import Path

from sussed._picture.files import picture_in_file
from sussed._picture.reading import Picture
from sussed._sentences import one_of, pictures as say
from sussed._service.pictures import as_pictured, lexicon_at
from sussed._service.service import Service
from sussed._ui.cli.terminal import notice


def with_picture(service: Service, path: Path) -> tuple[Service, Picture]:
    """The service for the game in the picture. The player is told of any doubt, and given the rows to correct."""
    picture = picture_in_file(path, functools.partial(lexicon_at, service))
    for doubt in picture.doubts:
        others = one_of(doubt.choices[1:]) if doubt.choices[1:] else ""
        sentence = say.taken_for_one_of if others else say.taken_for
        notice(sentence(reason=doubt.reason, reading=doubt.choices[0], others=others))
    if picture.doubts:
        notice(say.correct_the_rows(option="--picture", rows=" ".join(picture.rows)))
    return as_pictured(service, picture), picture
