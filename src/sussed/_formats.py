"""What the stored formats share: JSON that names its format and version, read with clear errors."""

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from sussed._errors import InputError, quote
from sussed._sentences import files as say

Document = dict[str, Any]


class Format(NamedTuple):
    name: str
    version: int  # the one that is written; all earlier ones are read
    upgrade: Callable[[Document], Document] = dict  # from any of them to that one

    def header(self) -> Document:
        return {"format": self.name, "version": self.version}

    def parse(self, text: str | bytes) -> Document:
        """The JSON object in the text, in today's form, if it is of this format and a version that we can read."""
        document = parse_json(text)
        if not isinstance(document, dict) or document.get("format") != self.name:
            cause = f'not a {self.name.removeprefix("sussed-")}: it lacks "format": "{self.name}"'
            raise InputError(cause, "bad_file")
        if member(document, "version", int) < 1:
            raise damaged("version")
        self.require_readable(document["version"])
        return self.upgrade(document)

    def require_readable(self, version: int) -> None:
        if version > self.version:
            cause = say.newer_format(version=version, known=self.version)
            raise InputError(cause, "newer_format", version=version)


def parse_json(text: str | bytes) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        sentence = say.json_with_last_comma if has_last_comma(error) else say.damaged_json
        cause = sentence(line=str(error.lineno), column=str(error.colno))
        raise InputError(cause, "bad_file", line=error.lineno) from None
    except UnicodeDecodeError:
        raise InputError("damaged JSON: it is not text", "bad_file") from None
    except (RecursionError, ValueError):
        raise InputError("damaged JSON: it is nested too deeply, or a number is too long", "bad_file") from None


def has_last_comma(error: json.JSONDecodeError) -> bool:
    """Whether the fault is a comma before a closing bracket. Python 3.13 points at the comma, and others after it."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    return any(re.match(r",\s*[]}]", text) for text in (before[-1:] + after, after))


def member(holder: Any, key: str, *kinds: type) -> Any:
    """A value of a JSON object, which must be of one of these types."""
    if not isinstance(holder, dict) or type(holder.get(key)) not in kinds:
        raise InputError(say.missing_key(key=quote(key)), "bad_file", key=key)
    return holder.get(key)


def damaged(key: str) -> InputError:
    return InputError(say.damaged_key(key=quote(key)), "bad_file", key=key)
