"""The history, drawn for a terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.table import Column, Table

from sussed._game.named_games import NamedGame, games
from sussed._sentences import locale, number, terminal as say
from sussed._session.finished_game import FinishedGame
from sussed._session.record import Figures, KindOfGame, Record
from sussed._ui.cli import views
from sussed._ui.cli.terminal import plain
from sussed._words.languages import LanguageSource, bundled_language

_GAMES_SHOWN = 10
_LEAST_TREND = 2  # a smaller change of skill is called steady
_SLIPS = {
    "grey_letter": say.often_grey_letter,
    "same_place": say.often_same_place,
    "dropped_letter": say.often_dropped_letter,
    "moved_green": say.often_moved_green,
}


def history_view(history: Record) -> Iterator[RenderableType]:
    """Each game and mode has its own figures, as a mean over several would tell nothing."""
    if not history.games:
        yield say.no_history(play="sussed play", save="sussed review --save")
        return
    for kind in history.kinds:
        yield plain(_name_of(kind), "bold")
        yield from figures_view(kind, in_order=True)
        if kind.won:
            yield views.histogram(Counter(len(game.rows) for game in kind.played if game.won), None)
        yield ""
    yield games_table([(game, True) for game in history.played[-_GAMES_SHOWN:]], with_days=True)


def figures_view(figures: Figures, *, in_order: bool) -> Iterator[str]:
    """Only games that were played `in_order` have a streak or a trend."""
    record = say.record if in_order else say.games_won
    sentences = [record(count=figures.games, won=figures.won, streak=figures.streak)]
    if figures.mean is not None:
        mean_win = say.mean_win if figures.bot_mean is None else say.mean_win_and_bots
        sentences.append(mean_win(mean=number(figures.mean, 2), bot=number(figures.bot_mean or 0, 2)))
    yield " ".join(sentences)

    sentences = [] if figures.skill is None else [say.mean_skill(skill=figures.skill)]
    if in_order and (trend := figures.trend) is not None:
        change = say.skill_steady if abs(trend) < _LEAST_TREND else say.skill_up if trend > 0 else say.skill_down
        sentences.append(change(change=abs(trend)))
    if figures.luck is not None:
        sentences.append(say.mean_luck(luck=figures.luck))
    if sentences:
        yield " ".join(sentences)
    if slip := figures.commonest_slip:
        yield _SLIPS[slip](count=figures.slips[slip])


def games_table(played: Sequence[tuple[FinishedGame, bool]], *, with_days: bool) -> Table:
    """Each game comes with whether it is over."""
    first = [say.day_heading(), say.game_heading()] if with_days else []
    figures = views.numeric(say.bot_heading(), say.skill_heading(), say.luck_heading())
    table = views.table(*first, say.result_heading(), *figures, Column(say.words_played_heading(), overflow="fold"))
    for game, is_over in played:
        result = f"{len(game.rows) if game.won else 'X' if is_over else '?'}/{game.turns or '-'}"
        grades = ["" if grade is None else number(grade) for grade in (game.bot, game.skill, game.luck)]
        cells = [locale.current().day(game.day()), _name_of(game)] if with_days else []
        table.add_row(*map(plain, (*cells, result, *grades, " ".join(row.guess for row in game.rows))))
    return table


def _name_of(game: FinishedGame | KindOfGame) -> str:
    """Its name or its language, and then whatever is not as usual for that."""
    named = next((each for each in games() if (each.name, each.lang) == (game.game, game.lang)), None)
    if named:
        name, usual = named.title, named
    elif language := bundled_language(game.lang):
        name, usual = language.letters.name_in_menus, NamedGame(lengths=(language.length,))
    else:  # an own list, or an imported game of a language that this release lacks
        name, usual = game.lang or game.game or say.own_list(), NamedGame(lengths=(LanguageSource.length,))
    if (game.length,) != usual.lengths:
        name = say.game_of_length(game=name, count=game.length)
    if game.rule == "adversary" and not usual.adversary:
        name = say.game_against_adversary(game=name)
    if game.rule == "first_letter" and not usual.first_letter:
        name = say.game_with_first_letter(game=name)
    if game.mode != "normal":
        return say.strict_game(game=name) if game.mode == "strict" else say.hard_game(game=name)
    return say.game_of_boards(game=name, count=game.boards) if game.boards != usual.boards else name
