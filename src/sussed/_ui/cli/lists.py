"""The commands about word lists."""

import dataclasses

from rich.table import Table

from sussed._errors import counted
from sussed._ui.cli import terminal
from sussed._ui.cli.options import Game


def words(game: Game) -> None:
    """The word lists as read, with every line that was skipped."""
    lexicon = game.lexicon()
    if game.json:
        terminal.show_json(
            {
                "length": lexicon.length,
                "answers": lexicon.answers,
                "guesses": lexicon.guesses,
                "weights": dict(zip(lexicon.guesses, lexicon._weights.tolist(), strict=True)),
                "skipped": [dataclasses.asdict(skipped) for skipped in lexicon.skipped],
            }
        )
        return
    for noun, held in (("answer", lexicon.answers), ("legal guess", lexicon.guesses)):
        sample = held if len(held) <= 8 else (*held[:4], "...", *held[-3:])
        terminal.show(f"{counted(len(held), noun)} of {lexicon.length} tiles: {' '.join(sample)}")
    if lexicon.skipped:
        terminal.show("\n".join(f"Skipped {each.file}, line {each.line}: {each.reason}" for each in lexicon.skipped))


def languages(game: Game) -> None:
    """The bundled games, and the word lengths that each has lists for."""
    from sussed._words.games import bundled_games

    games = [(each.code, each.letters.name, each.lengths) for each in bundled_games()]
    if game.json:
        terminal.show_json(
            {"languages": [{"code": code, "name": name, "lengths": lengths} for code, name, lengths in games]}
        )
        return
    table = Table("--lang", "name", "--length", box=None, header_style="dim")
    for code, name, lengths in games:
        table.add_row(code, name, " ".join(map(str, lengths)) or "letter rules only; add --words FILE")
    terminal.show(table)
