"""What a strategy plays after each colouring of an opener."""

from typing import NamedTuple

from sussed._advice.protocol import Strategy
from sussed._advice.suggest import first_choice
from sussed._game.colours import DIGITS, colours_of, is_win
from sussed._game.position import Position, require_opener
from sussed._progress import Progress, Watcher


class Reply(NamedTuple):
    colours: str
    guess: str
    candidates: int


def second_guesses(
    position: Position, opener: str, strategy: str | Strategy, threads: int | None, watch: Watcher
) -> list[Reply]:
    """One reply for each colouring that a candidate gives, from all grey up. All green replies with the opener."""
    lexicon, opener = position.lexicon, require_opener(position, opener)
    found = {colours_of(lexicon.tiles(opener), lexicon.tiles(answer)) for answer in position.candidates}
    replies = []
    for colours in sorted(found, key=lambda colours: list(map(DIGITS.index, colours))):
        after = position.after(opener, colours)
        guess = opener if is_win(colours) else first_choice(after, strategy, threads)
        replies.append(Reply(colours, guess, len(after.candidates)))
        watch(Progress(len(replies), len(found), "colourings"))
    return replies
