"""Writing rows for a spreadsheet, so that users' text stays text."""

import csv
import io
from collections.abc import Iterable

_FORMULA_SIGNS = ("=", "+", "-", "@", "'")


def spreadsheet_text(rows: Iterable[Iterable[str]], delimiter: str = ",") -> str:
    """Rows as CSV or TSV. A cell that a spreadsheet would run as a formula gets a leading apostrophe."""
    text = io.StringIO()
    safe = (["'" + cell if cell.startswith(_FORMULA_SIGNS) else cell for cell in row] for row in rows)
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(safe)
    return text.getvalue()
