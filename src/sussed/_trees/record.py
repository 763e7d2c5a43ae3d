"""What every reader of trees gives: games as a file has them, or the news that it is no tree."""

from typing import NamedTuple

from sussed._errors import InputError

Step = tuple[str, str | None]  # a guess, and its colours in any notation if the file gives them

FORMS_READ = (
    "A tree is read from nested JSON of a guess and its branches by colours; from one game a line, such as "
    "salet,courd,nymph or salet bbbbb courd bbbbb nymph; or from indented lines such as salet BBBBB1 courd GGGGG2"
)


class Record(NamedTuple):
    """One game as a file has it, right or wrong. A reader has no word list, so it leaves some doubts to the replay."""

    where: str
    steps: tuple[Step, ...]
    first_number: int | None = None  # of its first guess; None if it is sure to come straight after the rows played
    is_implied: bool = False  # the file does not claim it: it is a game only if its last guess can win there
    cells: tuple[str, ...] = ()  # of its line, if some were taken for colours or counts: they may be words after all


def not_a_tree(reason: str, line: int | None = None) -> InputError:
    error = InputError(f"not a tree: {reason}. {FORMS_READ}", "bad_file")
    return error if line is None else error.restated(f"line {line}: {error}", line=line)
