"""The commands about word lists."""

from rich.table import Table

import sussed
from sussed._errors import counted
from sussed._ui.cli import terminal
from sussed._ui.cli.options import GameOptions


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
    """The bundled games, and the word lengths that each has lists for."""
    found = sussed.languages()
    if game.json:
        terminal.show_json(found.to_dict())
        return
    table = Table("--lang", "name", "--length", box=None, header_style="dim")
    for each in found:
        lengths = " ".join(map(str, each.lengths))
        table.add_row(each.code, each.name, lengths or "letter rules only; add --words FILE")
    terminal.show(table)
