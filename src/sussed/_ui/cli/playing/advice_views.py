"""Advice, and the words and letters that are left, drawn for a terminal."""

import itertools
from collections.abc import Collection, Iterator, Sequence

from rich.cells import cell_len
from rich.columns import Columns
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from sussed._advice.protocol import Suggestion
from sussed._advice.strategies import measure_of
from sussed._game import Position
from sussed._sentences import number, percent, session as session_says, terminal as say, with_commas
from sussed._session.advice import Advice
from sussed._session.repair import clash_in
from sussed._session.words_left import LetterFacts, LetterTable
from sussed._ui.cli import views
from sussed._ui.cli.playing.board_views import boards_view
from sussed._ui.cli.terminal import plain

FIX_KEYS = "abcdefghi"

_WORDS_SHOWN = 24
_WORDS_PER_BOARD = 6
_NOTABLE_RISK = 0.001


def advice_view(
    advice: Advice, *, spoilers: bool = True, keys: bool = False, told: Collection[str] = ()
) -> Iterator[RenderableType]:
    """Without `spoilers`, only the board and what is wrong with it. `keys` is for a reader who can answer.

    Notes that the reader was `told` before are left out.
    """
    boards = advice.game
    if boards.guesses:
        yield from boards_view(boards)
        yield ""
    if spoilers or not advice.suggestions:
        yield plain(advice.summary, "bold")
    if len(boards.positions) > 1 and boards.guesses:
        yield from _board_by_board(advice, spoilers)
    yield from (plain(note, "yellow") for note in advice.notes if note not in told)
    if advice.headline and spoilers:
        yield plain(advice.headline, "bold green")
    if advice.trap and spoilers:
        yield plain(advice.trap.warning, "yellow")
    if advice.fixes:
        yield from _repairs(advice, spoilers, keys)
    elif keys and not advice.suggestions and not boards.won and not clash_in(boards.positions[0]):
        yield say.no_repair(edit="edit", undo="undo")
    if advice.suggestions and spoilers:
        yield from _suggestions(advice, keys)
    if advice.rated:
        yield ""
        yield from rated_view(advice.rated, advice, spoilers=spoilers)


def rated_view(rated: Sequence[Suggestion], advice: Advice, *, spoilers: bool) -> Iterator[RenderableType]:
    yield from suggestion_table(rated, advice.measure, first=None)
    if any(each.score is None for each in rated):
        yield plain(say.has_no_score(), "dim")
    elif advice.suggestions and (score := score_text(advice.suggestions[0], advice.measure)):
        sentence = say.score_of_first_word if spoilers else say.score_of_first
        yield plain(sentence(word=advice.suggestions[0].word, score=score), "dim")


def scope_view(advice: Advice) -> list[str]:
    """What "proven best" covers, in full."""
    scopes = [each.scope for each in (*advice.suggestions, *advice.rated) if each.scope]
    return [scopes[0].summary if scopes else say.nothing_proven()]


def chances_view(position: Position) -> Iterator[RenderableType]:
    """Every word that fits. In a game without weights, a word that is no listed answer has no chance to show."""
    for label, words in _by_kind(position):
        yield label
        yield Columns([_with_chance(position, word) for word in words], padding=(0, 3))
    if hidden := len(position.remaining) - len(position.presentable):
        yield plain(session_says.hidden_words(count=hidden), "dim")


def letters_view(table: LetterTable, *, shares: bool = True) -> Iterator[RenderableType]:
    """The letters that are known to be in the word come first, and then the commonest."""
    listed = [facts for facts in table.letters if facts.least or (shares and any(facts.shares))]
    tiles = [say.tile_heading(tile=place + 1) for place in range(len(table.letters[0].shares))] if shares else []
    known = [say.copies_heading(), say.at_heading(), say.not_at_heading()] if any(each.least for each in listed) else []
    grid = views.table("", *views.numeric(*tiles), *known)
    for facts in sorted(listed, key=lambda facts: (-facts.least, -sum(facts.shares))):
        cells = [percent(share) if share else "" for share in facts.shares[: len(tiles)]]
        grid.add_row(plain(facts.tile, "bold"), *cells, *_known_of(facts))
    if shares:
        yield plain(say.where_letters_stand(count=table.words), "bold")
    yield grid if listed else say.no_letter_known()
    if absent := [facts.tile for facts in table.letters if facts.most == 0]:
        yield say.letters_absent(letters=" ".join(absent))


def _known_of(facts: LetterFacts) -> list[str]:
    if not facts.least:
        return []
    copies = say.exact_copies if facts.most == facts.least else say.least_copies
    return [copies(copies=facts.least), " ".join(map(number, facts.at)), " ".join(map(number, facts.not_at))]


def _board_by_board(advice: Advice, spoilers: bool) -> Iterator[RenderableType]:
    for board, position in enumerate(advice.game.positions, 1):
        if not position.won and not position.remaining:
            yield plain(say.on_board(board=board, text=session_says.no_word_fits()), "yellow")
        elif not position.won and spoilers:
            count = len(position.problem.targets)
            words = position.presentable[: min(count, _WORDS_PER_BOARD)]
            more = " ..." if count > len(words) else ""
            yield say.on_board(board=board, text=f"{number(count):>5}  {' '.join(words)}{more}")


def _repairs(advice: Advice, spoilers: bool, keys: bool) -> Iterator[RenderableType]:
    yield ""
    yield plain(f"{say.mistyped()} {say.choose_repair()}" if keys else say.mistyped(), "yellow")
    sentence = say.repair_and_word if spoilers else say.repair
    for key, fix in zip(FIX_KEYS, advice.fixes, strict=False):
        changed = f"{advice.game.guesses[fix.row - 1]}:{fix.colours}"
        text = sentence(row=fix.row, changed=changed, reason=fix.reason, word=fix.word)
        if len(advice.game.positions) > 1:
            text = say.on_board(board=fix.board, text=text)
        yield f"  {key if keys else '-'}  {text}"


def _suggestions(advice: Advice, keys: bool) -> Iterator[RenderableType]:
    yield ""
    yield from suggestion_table(advice.suggestions, advice.measure, trapped=advice.trap.words if advice.trap else ())
    if not advice.headline and (scope := next((each.scope for each in advice.suggestions if each.scope), None)):
        yield plain(f"  {scope.in_brief()} {say.how_to_see_scope(explain='explain' if keys else '--explain')}", "dim")
    for sentence, word in ((say.best_that_can_win, advice.best_answer), (say.best_probe, advice.best_probe)):
        if word and word not in advice.suggestions:
            yield from ("", sentence(word=_with_score(word, advice.measure)))
    position, *other_boards = advice.game.positions
    if position.problem.clues and not other_boards:
        for label, words in _by_kind(position):
            shown, unshown = " ".join(words[:_WORDS_SHOWN]), len(words[_WORDS_SHOWN:])
            grid = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 1))
            grid.add_row(label, plain(say.words_and_more(words=shown, count=unshown) if unshown else shown))
            yield from ("", grid)


def _with_score(suggestion: Suggestion, measure: str) -> str:
    marks = with_commas(filter(None, [score_text(suggestion, measure), say.rare_mark() if suggestion.rare else ""]))
    return f"{suggestion.word} ({marks})" if marks else suggestion.word


def _with_chance(position: Position, word: str) -> Text:
    chance = position.problem.chances[position.lexicon.words.numbers[word]]
    return plain(word).append(f" {percent(chance) if chance else '':>5}", "cyan")


def _by_kind(position: Position) -> Iterator[tuple[Text, list[str]]]:
    """The listed answers that fit and then the other words, each under a label and likeliest first."""
    answers = set(position.candidates)
    for label, listed in ((say.answers_label(), True), (say.other_words_label(), False)):
        if words := [word for word in position.presentable if (word in answers) == listed]:
            yield Text(label, "dim"), words


def suggestion_table(
    suggestions: Sequence[Suggestion], measure: str, *, first: int | None = 1, trapped: Collection[str] = ()
) -> Iterator[Text]:
    """Numbered from `first`, if that is given. It is lined up here, as Rich takes seconds over thousands of rows."""
    labels = [""] * len(suggestions) if first is None else _numbers(suggestions, first)
    scores = [score_text(each, measure) for each in suggestions]
    columns = [_column(say.word_heading(), [each.word for each in suggestions], "bold", flush_left=True)]
    if any(scores):
        columns.append(_column(measure, scores))
    chances = [percent(each.chance) if each.chance else "" for each in suggestions]
    columns.append(_column(say.chance_heading(), chances, "cyan"))
    worst = ["" if each.worst is None else number(each.worst) for each in suggestions]
    columns.append(_column(say.worst_heading(), worst))
    if _risk_matters(suggestions):
        columns.append(_column(say.risk_of_losing_heading(), list(map(_risk_text, suggestions))))

    margin = 1 + max(map(len, labels))
    marks = [Text(), *(_marks(each, trapped) for each in suggestions)]
    for label, *cells in zip(["", *labels], *columns, marks, strict=True):
        yield Text.assemble(label.rjust(margin), *cells)
    if any(label.endswith("=") for label in labels):
        yield Text(f"  {say.tie_legend()}", "dim")
    if first and measure == measure_of("best") and _has_slower_above(suggestions):
        yield Text(f"  {say.order_legend()}", "dim")


def score_text(suggestion: Suggestion, measure: str) -> str:
    """Guesses get two decimals. A classic strategy's score gets four, as it was published."""
    if suggestion.score is None:
        return ""
    if isinstance(suggestion.score, int):
        decimals = 0
    elif suggestion.estimated or measure == measure_of("best"):
        decimals = 2
    else:
        decimals = 4
    score = number(suggestion.score, decimals)
    return say.estimate(score=score) if suggestion.estimated else score


def _numbers(suggestions: Sequence[Suggestion], first: int) -> list[str]:
    """Each word keeps a number of its own, by which a player can choose it."""
    numbered = enumerate(suggestions, first)
    return [f"{place:>2}{'=' if (each.rank or place) < place else ' '}" for place, each in numbered]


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
        (suggestion.uncommon, say.uncommon_mark, "dim"),
        (suggestion.word in trapped, say.trap_mark, "yellow"),
    ]
    return Text(",").join(Text(f" {mark()}", style) for applies, mark, style in marks if applies)


def _has_slower_above(suggestions: Sequence[Suggestion]) -> bool:
    scores = [round(each.score or 0, 2) for each in suggestions]
    return scores != sorted(scores)


def _risk_matters(suggestions: Sequence[Suggestion]) -> bool:
    """It does if it is more than slight, or if it tells apart two words that the score alone would not put in order."""
    if any((each.risk or 0) >= _NOTABLE_RISK for each in suggestions):
        return True
    played = [each for each in suggestions if each.losses is not None or each.seems_safe]
    return any(
        (above.losses or 0) < (below.losses or 0) and round(above.score or 0, 2) >= round(below.score or 0, 2)
        for above, below in itertools.pairwise(played)
    )


def _risk_text(suggestion: Suggestion) -> str:
    if not suggestion.risk:
        return say.no_risk() if suggestion.risk == 0 else say.no_risk_found() if suggestion.seems_safe else "?"
    risk = percent(suggestion.risk)
    return say.risk_and_words(risk=risk, count=suggestion.losses) if suggestion.losses else risk
