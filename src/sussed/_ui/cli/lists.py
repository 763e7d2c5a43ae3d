"""The commands about word lists."""

from collections import defaultdict

from rich.table import Column, Table

import sussed
from sussed._errors import counted
from sussed._ui.cli import terminal
from sussed._ui.cli.options import GameOptions
from sussed._words.bundled.languages import Language


def words(game: GameOptions) -> None:
    """The word lists as read, with every line that was skipped."""
    from sussed._service import catalogue

    lists = catalogue.words(game.service(lists_skipped=True), game.request())
    if game.json:
        terminal.show_json(lists.to_dict())
        return
    for noun, held in (("answer", lists.answers), ("legal guess", lists.guesses)):
        sample = held if len(held) <= 8 else (*held[:4], "...", *held[-3:])
        terminal.show(f"{counted(len(held), noun)} of {lists.length} tiles: {' '.join(sample)}")
    if lists.skipped:
        terminal.show("\n".join(f"Skipped {each.file}, line {each.line}: {each.reason}" for each in lists.skipped))


def languages(game: GameOptions) -> None:
    """The bundled games, the word lengths that each has lists for, and whose work the lists are."""
    found = sussed.languages()
    if game.json:
        terminal.show_json(found.to_dict())
        return
    # The credits come first, so that it is the games that stay on the screen.
    terminal.show(_credits(found))
    terminal.show("")
    terminal.show(_games_with_lists(found))
    without_lists = ", ".join(f"{each.code} ({each.name})" for each in found if not each.lengths)
    terminal.show(f"\nLetter rules only, for a list or Hunspell dictionary that you give with --words: {without_lists}")


def _credits(found: list[Language]) -> Table:
    codes_by_credit = defaultdict(list)
    for each in found:
        for credit in each.credits:
            codes_by_credit[credit].append(each.code)
    table = Table(Column("lists", max_width=20), "source and licence", box=None, header_style="dim")
    for credit, codes in codes_by_credit.items():
        table.add_row(" ".join(codes), credit)
    return table


def _games_with_lists(found: list[Language]) -> Table:
    table = Table("--lang", "name", "--length", box=None, header_style="dim")
    for each in found:
        if each.lengths:
            table.add_row(each.code, each.name, " ".join(map(str, each.lengths)))
    return table
