"""Which edition of the bundled lists a saved game goes on with."""

from sussed._game.boards import Boards
from sussed._game.editions import lexicon_on
from sussed._session.memory import Memory


def on_suitable_edition(boards: Boards, memory: Memory) -> Boards:
    """Today's lists, unless the game was begun on earlier ones and cannot do without a word that only they have.

    That may show only rows later, when the last of today's words is ruled out. So ask again after every change.
    """
    today = _on_edition(boards, None, memory)
    if memory.edition is None:
        return today
    earlier = _on_edition(boards, memory.edition, memory)
    played_a_withdrawn_word = any(word in earlier.lexicon and word not in today.lexicon for word in boards.guesses)
    only_withdrawn_words_fit = any(
        len(then.problem.fitting) and not len(now.problem.fitting)
        for then, now in zip(earlier.positions, today.positions, strict=True)
    )
    return earlier if played_a_withdrawn_word or only_withdrawn_words_fit else today


def _on_edition(boards: Boards, edition: str | None, memory: Memory) -> Boards:
    if boards.lexicon.edition == edition:
        return boards
    return boards.with_rows(boards.rows, lexicon_on(edition, boards.lexicon).without(*memory.refused(edition)))
