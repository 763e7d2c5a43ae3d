"""The commands about word lists."""

import dataclasses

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
                "skipped": [dataclasses.asdict(skipped) for skipped in lexicon.skipped],
            }
        )
        return
    for noun, held in (("answer", lexicon.answers), ("legal guess", lexicon.guesses)):
        sample = held if len(held) <= 8 else (*held[:4], "...", *held[-3:])
        terminal.show(f"{counted(len(held), noun)} of {lexicon.length} tiles: {' '.join(sample)}")
    if lexicon.skipped:
        terminal.show("\n".join(f"Skipped {each.file}, line {each.line}: {each.reason}" for each in lexicon.skipped))
