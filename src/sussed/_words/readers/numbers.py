"""Reading a column of weights, whichever way it writes decimals and thousands."""

import math
import re

from sussed._errors import InputError, quote

_NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,]*([eE][-+]?\d+)?%?")
_SPACING = re.compile(r"(?<=\d)[\s'’_](?=\d{3})")
_EITHER = re.compile(r"\+?[1-9]\d{0,2}[.,]\d{3}%?")  # 1.234 is about one, or about a thousand


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(_SPACING.sub("", cell)))


def read_weights(cells: list[tuple[int, str]]) -> list[float]:
    """The value of each cell, given with its line. An empty one is 0.

    The whole column settles which mark is the decimal one.
    """
    for line, cell in cells:
        if cell and not is_number(cell):
            raise InputError(f"line {line}: the weight {quote(cell)} is not a number", "bad_list", line=line)
    plain = [(line, _SPACING.sub("", cell)) for line, cell in cells]
    decimal = _decimal_mark([(line, cell) for line, cell in plain if cell])
    thousands = "." if decimal == "," else ","
    weights = []
    for line, cell in plain:
        try:
            value = float(cell.replace(thousands, "").replace(decimal, ".").removesuffix("%") if cell else 0)
        except ValueError:
            value = math.nan
        if not 0 <= value < 1e300:
            raise InputError(f"line {line}: the weight {quote(cell)} is not a number from 0 up", "bad_list", line=line)
        weights.append(value / 100 if cell.endswith("%") else value)
    return weights


def _decimal_mark(cells: list[tuple[int, str]]) -> str:
    evidence: dict[str, int] = {}
    for line, cell in cells:
        if (marks := re.findall("[.,]", cell)) and not _EITHER.fullmatch(cell):
            repeated = marks.count(marks[-1]) > 1  # so it groups thousands
            evidence.setdefault({".": ",", ",": "."}[marks[-1]] if repeated else marks[-1], line)
    if len(evidence) > 1:
        raise InputError(
            f"line {evidence['.']} has a decimal point and line {evidence[',']} a decimal comma; use one",
            "unclear_list",
            line=evidence[","],
        )
    if evidence:
        return next(iter(evidence))
    # Weights are relative, so if every one has such a mark, either reading gives the same odds.
    unclear = [(line, cell) for line, cell in cells if _EITHER.fullmatch(cell)]
    if unclear and len(unclear) < len(cells):
        line, cell = unclear[0]
        raise InputError(
            f"line {line}: {quote(cell)} may be a decimal or thousands; save without thousands separators",
            "unclear_list",
            line=line,
        )
    return "," if unclear and "," in unclear[0][1] else "."
