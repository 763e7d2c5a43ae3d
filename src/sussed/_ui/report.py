"""A review in words and as JSON, for every front end."""

from dataclasses import asdict
from typing import Any

from sussed._analysis.review import Grade, Review
from sussed._errors import counted
from sussed._game.colours import is_win

_FINE, _FAIR = 85, 60  # skill
_LUCKY, _UNLUCKY = 70, 30


def remark(row: Grade) -> str:
    """One kind sentence on the choice, and one on how the colours fell."""
    if not row.lost:
        choice = f"{row.guess} was as good as any word." if row.exact else f"We found nothing quicker than {row.guess}."
    elif len(row.buckets) == 1 and not is_win(row.colours):
        choice = f"{row.guess} could tell you nothing new; {row.best} was the way on."
    elif row.skill >= _FINE:
        choice = f"{row.guess} was a fine choice; {row.best} is only a shade better."
    elif row.skill >= _FAIR:
        choice = f"{row.guess} was a fair try; {row.best} does a little more."
    else:
        choice = f"{row.best} was the quicker way on from here."
    if is_win(row.colours):
        return f"{choice} It was the answer" + ("." if row.before == 1 else f", out of {row.before:,}.")
    fell = "Lucky: it" if row.luck >= _LUCKY else "Unlucky: it" if row.luck <= _UNLUCKY else "It"
    return f"{choice} {fell} left {counted(row.after, 'word')}, with {row.expected:,.1f} expected."


def verdict(review: Review) -> str:
    ending = f"Solved in {counted(len(review.position.rows), 'guess')}." if review.won else "That one got away."
    return f"{ending} Skill {review.skill} and luck {review.luck}, out of 99."


def review_json(review: Review) -> dict[str, Any]:
    rows = [asdict(row) | {"remark": remark(row)} for row in review.rows]
    overall = {key: getattr(review, key) for key in ("won", "skill", "luck", "share")}
    return {"rows": rows, **overall, "summary": verdict(review)}
