"""A table of suggestions, with only the columns that explain its order."""

import itertools
from collections.abc import Collection, Iterator, Sequence

from rich.cells import cell_len
from rich.text import Text

from sussed._advice.protocol import Suggestion
from sussed._errors import percent
from sussed._sentences import terminal as say
from sussed._ui.cli.terminal import plain

_NOTABLE_RISK = 0.001


def suggestion_table(
    suggestions: Sequence[Suggestion], measure: str, *, first: int | None = 1, trapped: Collection[str] = ()
) -> Iterator[Text]:
    """Numbered from `first`, if that is given. It is lined up here, as Rich takes seconds over thousands of rows."""
    numbers = [""] * len(suggestions) if first is None else _numbers(suggestions, first)
    scores = list(map(score_text, suggestions))
    columns = [_column(say.word_heading(), [each.word for each in suggestions], "bold", flush_left=True)]
    if any(scores):
        columns.append(_column(measure, scores))
    chances = [percent(each.chance) if each.chance else "" for each in suggestions]
    columns.append(_column(say.chance_heading(), chances, "cyan"))
    columns.append(_column(say.worst_heading(), [f"{each.worst:,}" for each in suggestions]))
    if _risk_matters(suggestions):
        columns.append(_column(say.risk_of_losing_heading(), list(map(_risk_text, suggestions))))

    margin = 1 + max(map(len, numbers))
    marks = [Text(), *(_marks(each, trapped) for each in suggestions)]
    for number, *cells in zip(["", *numbers], *columns, marks, strict=True):
        yield Text.assemble(number.rjust(margin), *cells)
    if any(number.endswith("=") for number in numbers):
        yield Text(f"  {say.tie_legend()}", "dim")
    for claim in dict.fromkeys(each.scope.summary for each in suggestions if each.scope):
        yield Text(claim, "dim")


def score_text(suggestion: Suggestion) -> str:
    if suggestion.score is None:
        return ""
    if suggestion.estimated:
        return say.estimate(score=f"{suggestion.score:.2f}")
    return str(suggestion.score) if isinstance(suggestion.score, int) else f"{suggestion.score:.4f}"


def _numbers(suggestions: Sequence[Suggestion], first: int) -> list[str]:
    """Each word keeps a number of its own, by which a player can choose it."""
    numbered = enumerate(suggestions, first)
    return [f"{number:>2}{'=' if (each.rank or number) < number else ' '}" for number, each in numbered]


def _column(heading: str, cells: list[str], style: str = "", *, flush_left: bool = False) -> list[tuple[str, str]]:
    """From the heading down, each text at the column's width, and its style."""
    texts = [plain(text).plain for text in (heading, *cells)]
    width = max(map(cell_len, texts))
    gaps = [(text, " " * (width - cell_len(text))) for text in texts]
    top, *rest = [f" {text}{gap} " if flush_left else f" {gap}{text} " for text, gap in gaps]
    return [(top, "dim"), *((text, style) for text in rest)]


def _marks(suggestion: Suggestion, trapped: Collection[str]) -> Text:
    marks = [
        (suggestion.proven, say.proven_mark, "green"),
        (suggestion.rare, say.rare_mark, "magenta"),
        (suggestion.word in trapped, say.trap_mark, "yellow"),
    ]
    return Text(",").join(Text(f" {mark()}", style) for applies, mark, style in marks if applies)


def _risk_matters(suggestions: Sequence[Suggestion]) -> bool:
    """It does if it is more than slight, or if it tells apart two words that the score alone would not put in order."""
    if any((each.risk or 0) >= _NOTABLE_RISK for each in suggestions):
        return True
    return any(
        above.losses != below.losses and round(above.score or 0, 2) >= round(below.score or 0, 2)
        for above, below in itertools.pairwise(suggestions)
        if above.losses is not None and below.losses is not None
    )


def _risk_text(suggestion: Suggestion) -> str:
    if not suggestion.risk and not suggestion.losses:
        return "?" if suggestion.risk is None else say.no_risk()
    risk = percent(suggestion.risk or 1e-9)
    return say.risk_and_words(risk=risk, count=suggestion.losses) if suggestion.losses else risk
