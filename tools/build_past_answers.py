"""Bundle the Times's dated answers: python tools/build_past_answers.py FILE

FILE is tab-separated, with a header that names the columns `date` and `answer`. Its days must follow one another.
"""

import csv
import datetime
import itertools
import sys
from pathlib import Path

from sussed._words.past import PAST_ANSWERS

CREDIT = """\
# The daily answers of Wordle, which is now the game of The New York Times. Columns: date, answer.
# Up to 2026-08-21, the record was kept by willray73-sys, in the GitHub repository willray73-sys/wordle-words (MIT).
# The later days were kept by ramkrishna3245, in the GitHub repository ramkrishna3245/wordle-answers (MIT).
"""


def build(source: Path) -> None:
    with source.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t")
        days = [(datetime.date.fromisoformat(row["date"]), row["answer"]) for row in rows]
    for (earlier, _), (later, _) in itertools.pairwise(days):
        if (later - earlier).days != 1:
            raise SystemExit(f"{later} does not follow {earlier}")
    lines = "".join(f"{day}\t{answer}\n" for day, answer in days)
    PAST_ANSWERS.write_text(f"{CREDIT}\n{lines}", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    build(Path(sys.argv[1]))
