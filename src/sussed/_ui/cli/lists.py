"""The commands about word lists, languages and named games."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.table import Column

import sussed
from sussed._sentences import terminal as say, translated, with_commas
from sussed._ui.cli import views
from sussed._ui.cli.options import GameOptions

if TYPE_CHECKING:
    from sussed._game.named_games import NamedGame
    from sussed._words.languages import Language


def words(game: GameOptions) -> None:
    """The word lists as read, with every line that was skipped."""
    from sussed._service import lists as listing

    lists = listing.words(game.service(quietly=True))
    lines = [
        say.word_length(count=lists.length),
        say.answers_listed(count=len(lists.answers), words=_sample(lists.answers)),
        say.guesses_listed(count=len(lists.guesses), words=_sample(lists.guesses)),
        *(say.skipped_line(file=each.file, line=str(each.line), reason=each.reason) for each in lists.skipped),
    ]
    game.show(lists, ["\n".join(lines)])


def _sample(words: Sequence[str]) -> str:
    return " ".join(words if len(words) <= 8 else (*words[:4], "...", *words[-3:]))


def games(game: GameOptions) -> None:
    """The real games that --game knows, and their rules."""
    found = sussed.games()
    table = views.table("--game", say.name_heading(), "--lang", "--length", say.rules_heading())
    for each in found:
        table.add_row(each.name, each.title, each.lang, " ".join(map(str, each.lengths)), _rules_of(each))
    game.show(found, [table, "", say.no_tie()])


def _rules_of(game: "NamedGame") -> str:
    rules = [
        game.boards > 1 and say.of_boards(count=game.boards),
        game.turns and say.of_turns(count=game.turns),
        game.first_letter and say.gives_first_letter(),
        game.adversary and say.has_adversary(),
        game.daily and say.is_daily(),
    ]
    return with_commas(rule for rule in rules if rule)


def languages(game: GameOptions) -> None:
    """The bundled languages, the word lengths that each has lists for, and whose work the lists are."""
    found = sussed.languages()
    game.show(found, _languages_view(found))


def _languages_view(found: "list[Language]") -> Iterator[RenderableType]:
    """The credits come first, so that it is the games that stay on the screen."""
    credits = views.table(Column(say.lists_heading(), max_width=20), say.credit_heading())
    games = views.table("--lang", say.name_heading(), "--length")
    codes_by_credit = defaultdict(list)
    for each in found:
        for credit in each.credits:
            codes_by_credit[credit].append(each.code)
        if each.lengths:
            games.add_row(each.code, _both_names(each), " ".join(map(str, each.lengths)))
    for credit, codes in codes_by_credit.items():
        credits.add_row(" ".join(codes), translated(credit))
    without_lists = with_commas(f"{each.code} ({_both_names(each)})" for each in found if not each.lengths)
    yield from (credits, "", games, "", say.rules_only(option="--words", languages=without_lists))


def _both_names(language: "Language") -> str:
    """Its own name, and then its English one. --lang takes either."""
    return with_commas(dict.fromkeys([language.own_name, language.name]))
