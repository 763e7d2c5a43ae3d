"""The commands about word lists."""

from rich.table import Table

from sussed._errors import counted
from sussed._ui.cli import terminal
from sussed._ui.cli.options import Game


def words(game: Game) -> None:
    """The word lists as read, with every line that was skipped."""
    from sussed._ui.results import words_json

    lexicon = game.lexicon()
    if game.json:
        terminal.show_json(words_json(lexicon))
        return
    for noun, held in (("answer", lexicon.answers), ("legal guess", lexicon.guesses)):
        sample = held if len(held) <= 8 else (*held[:4], "...", *held[-3:])
        terminal.show(f"{counted(len(held), noun)} of {lexicon.length} tiles: {' '.join(sample)}")
    if lexicon.skipped:
        terminal.show("\n".join(f"Skipped {each.file}, line {each.line}: {each.reason}" for each in lexicon.skipped))


def languages(game: Game) -> None:
    """The bundled games, and the word lengths that each has lists for."""
    from sussed._ui.results import languages_json

    found = languages_json()
    if game.json:
        terminal.show_json(found)
        return
    table = Table("--lang", "name", "--length", box=None, header_style="dim")
    for each in found["languages"]:
        lengths = " ".join(map(str, each["lengths"]))
        table.add_row(each["code"], each["name"], lengths or "letter rules only; add --words FILE")
    terminal.show(table)
