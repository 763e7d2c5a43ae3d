"""What spreadsheets expect of a text file, beyond CSV."""

import csv
import io
import re
from collections.abc import Iterable

_FORMULA_SIGNS = ("=", "+", "-", "@", "'")
_DELIMITER_LINE = re.compile(r'"?sep=([^ "])"?[,;\t ]*', re.IGNORECASE)


def stated_delimiter(line: str) -> str | None:
    """The delimiter, if this is a line such as `sep=;` by which Excel is told it."""
    stated = _DELIMITER_LINE.fullmatch(line)
    return stated[1] if stated else None


def spreadsheet_text(rows: Iterable[Iterable[str]], delimiter: str = ",") -> str:
    """Rows as CSV or TSV. A cell that a spreadsheet would run as a formula gets a leading apostrophe."""
    text = io.StringIO()
    safe = (["'" + cell if cell.startswith(_FORMULA_SIGNS) else cell for cell in row] for row in rows)
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(safe)
    return text.getvalue()
