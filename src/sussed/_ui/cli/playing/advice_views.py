"""Advice, drawn for a terminal."""

from collections.abc import Collection, Iterator, Sequence
from typing import TYPE_CHECKING

from rich.columns import Columns
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from sussed._errors import counted, percent
from sussed._ui.cli.playing.suggestion_views import score_text, suggestion_table
from sussed._ui.cli.terminal import plain
from sussed._ui.cli.views import boards_view

if TYPE_CHECKING:
    from sussed._advice.protocol import Suggestion
    from sussed._game.boards import Boards
    from sussed._game.position import Position
    from sussed._session.advice import Advice
    from sussed._session.letter_facts import LetterFacts, LetterTable

FIX_KEYS = "abcdefghi"

_WORDS_SHOWN = 24
_WORDS_PER_BOARD = 6


def advice_view(
    advice: "Advice", *, spoilers: bool = True, keys: bool = False, told: Collection[str] = ()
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
    yield from _fixes(advice, spoilers, keys)
    if advice.suggestions and spoilers:
        yield ""
        yield from suggestion_table(
            advice.suggestions, advice.measure, trapped=advice.trap.words if advice.trap else ()
        )
        if advice.best_answer and advice.best_probe:
            answer, probe = map(_with_score, (advice.best_answer, advice.best_probe))
            yield plain(f"\nBest possible answer: {answer}. Best probe: {probe}.")
        if len(boards.positions) == 1 and boards.positions[0].problem.clues:
            yield from _word_lists(boards.positions[0])
    if advice.rated:
        yield ""
        yield from rated_view(advice.rated, advice, spoilers=spoilers)


def rated_view(rated: Sequence["Suggestion"], advice: "Advice", *, spoilers: bool) -> Iterator[RenderableType]:
    yield from suggestion_table(rated, advice.measure, first=None)
    if any(each.score is None for each in rated):
        yield plain("This strategy has no score for a word that it would never play.", "dim")
    elif advice.suggestions and advice.suggestions[0].score is not None:
        first = advice.suggestions[0]
        yield plain(f"The first suggestion{f', {first.word},' if spoilers else ''} has {score_text(first)}.", "dim")


def chances_view(boards: "Boards") -> Iterator[RenderableType]:
    """Every word that fits. In a game without weights, a word that is no listed answer has no chance to show."""
    for number, position in enumerate(boards.positions, 1):
        if not position.won:
            if len(boards.positions) > 1:
                yield plain(f"Board {number}", "dim")
            for label, words in _by_kind(position):
                yield plain(f"{label}:", "dim")
                yield Columns([_with_chance(position, word) for word in words], padding=(0, 3))
            if hidden := len(position.remaining) - len(position.presentable):
                yield plain(f"Hidden: {counted(hidden, 'offensive word')}.", "dim")


def _with_chance(position: "Position", word: str) -> Text:
    chance = position.problem.chances[position.lexicon.words.numbers[word]]
    return plain(word).append(f" {percent(chance) if chance else '':>5}", "cyan")


def letters_view(table: "LetterTable", *, shares: bool = True) -> Iterator[RenderableType]:
    """The letters that are known to be in the word come first, and then the commonest."""
    absent = [facts.tile for facts in table.letters if facts.most == 0]
    listed = [facts for facts in table.letters if facts.least or (shares and any(facts.shares))]
    places = range(1, len(table.letters[0].shares) + 1) if shares else ()
    grid = Table("", *(Column(f"tile {place}", justify="right") for place in places), "", box=None, header_style="dim")
    for facts in sorted(listed, key=lambda facts: (-facts.least, -sum(facts.shares))):
        cells = [percent(share) if share else "" for share in facts.shares[: len(places)]]
        grid.add_row(plain(facts.tile, "bold"), *cells, _known_of(facts))
    if shares:
        yield plain(f"Where each letter stands, in {counted(table.words, 'word')}, each counted once:", "bold")
    yield grid if listed else "No letter is known to be in the word."
    if absent:
        yield f"Not in the word: {' '.join(absent)}"


def _known_of(facts: "LetterFacts") -> str:
    if not facts.least:
        return ""
    parts = [f"{'exactly' if facts.most == facts.least else 'at least'} {facts.least}"]
    for label, places in (("at", facts.at), ("not at", facts.not_at)):
        parts += [f"{label} {', '.join(map(str, places))}"] if places else []
    return "; ".join(parts)


def _with_score(suggestion: "Suggestion") -> str:
    figures = filter(None, [score_text(suggestion), "rare" if suggestion.rare else ""])
    return f"{suggestion.word} ({', '.join(figures)})".removesuffix(" ()")


def _board_by_board(advice: "Advice", spoilers: bool) -> Iterator[RenderableType]:
    for number, position in enumerate(advice.game.positions, 1):
        if not position.won and not position.remaining:
            yield plain(f"Board {number}: no word fits these colours.", "yellow")
        elif not position.won and spoilers:
            count = len(position.problem.targets)
            words = position.presentable[: min(count, _WORDS_PER_BOARD)]
            more = " ..." if count > len(words) else ""
            yield plain(f"Board {number}: {count:>5,}  {' '.join(words)}{more}")


def _fixes(advice: "Advice", spoilers: bool, keys: bool) -> Iterator[RenderableType]:
    several = len(advice.game.positions) > 1
    if advice.fixes:
        offer = " Type a letter to repair it:" if keys else ""
        yield plain(f"\nWas a colour mistyped?{offer}", "yellow")
    elif keys and not advice.suggestions and not advice.game.won:
        yield "More than one row may be mistyped. Change a row with edit, or take back the last with undo."
    for key, fix in zip(FIX_KEYS, advice.fixes, strict=False):
        where = f"board {fix.board}, row {fix.row}" if several else f"row {fix.row}"
        guess, leaves = advice.game.guesses[fix.row - 1], f"; then {fix.word} fits" if spoilers else ""
        yield plain(f"  {key if keys else '-'}  {where} as {guess}:{fix.colours} ({fix.reason}){leaves}")


def _word_lists(position: "Position") -> Iterator[RenderableType]:
    for label, words in _by_kind(position):
        yield ""
        yield _word_list(label, words)


def _by_kind(position: "Position") -> Iterator[tuple[str, list[str]]]:
    """The listed answers that fit and then the other words, each likeliest first."""
    answers = set(position.candidates)
    for label, listed in (("Answers", True), ("Other words", False)):
        if words := [word for word in position.presentable if (word in answers) == listed]:
            yield label, words


def _word_list(label: str, words: Sequence[str]) -> Table:
    more = f" and {len(words) - _WORDS_SHOWN:,} more" if len(words) > _WORDS_SHOWN else ""
    grid = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 1))
    grid.add_row(Text(f"{label}:", "dim"), plain(" ".join(words[:_WORDS_SHOWN])).append(more, "dim"))
    return grid
