"""What stands in for the server when the solver runs in the browser. static/local/worker.js calls it."""

import json
import sys
import time
from collections.abc import Callable
from typing import Any

from sussed._errors import InputError
from sussed._results import Progress
from sussed._sentences import page as say
from sussed._service import dispatch
from sussed._service.lists import ListStore
from sussed._service.service import Service
from sussed._ui.web.refusals import MOST_ITEMS, SOLVE_MEMORY, refusal_of
from sussed._words.languages import DATA, NotDownloadedError

CHARDET_ZIP = "chardet.zip"  # in the data folder, once a user's file has needed it and the page has downloaded it
_SECONDS_BETWEEN_REPORTS = 0.25  # the page is drawn again for each

_store = ListStore()


def outcome_of(route: str, body: str, report: Callable[[str], None]) -> str:
    """All that goes in and out is JSON, and so is the progress that `report` is given.

    The outcome has one key: `reply`, `refusal`, or `missing` for a file to download before asking again.
    """
    try:
        return json.dumps({"reply": _reply(route, json.loads(body) or {}, report)})
    except InputError as error:
        return json.dumps({"refusal": refusal_of(error)})
    except NotDownloadedError as error:
        return json.dumps({"missing": str(error)})
    except ModuleNotFoundError as error:
        if error.name != "chardet":
            raise
        return json.dumps({"missing": CHARDET_ZIP})


def _reply(route: str, body: dict[str, Any], report: Callable[[str], None]) -> dict[str, Any]:
    chardet = DATA / CHARDET_ZIP
    if chardet.exists() and str(chardet) not in sys.path:
        sys.path.append(str(chardet))
    if route == "lists":
        return _store.add(**body).to_dict()
    for option, most in MOST_ITEMS.items():
        if (given := len(body.get(option, ()))) > most:
            raise InputError(f"{option}: {say.too_many_items(most=most, given=given)}", "bad_argument", option=option)

    due = time.monotonic()

    def watch(progress: Progress) -> None:
        nonlocal due
        if progress.total and time.monotonic() >= due:
            report(json.dumps(progress.to_dict()))
            due = time.monotonic() + _SECONDS_BETWEEN_REPORTS

    return dispatch.answer(Service(_store, threads=1, watch=watch, solve_bytes=SOLVE_MEMORY), route, body)
