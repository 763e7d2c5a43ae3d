"""Replaying a tree's games under the rules. It uses no part of the search."""

from collections.abc import Iterable
from dataclasses import dataclass

from sussed._errors import InputError, quote
from sussed._game import Lexicon, Position
from sussed._game.colours import Row, colours_of, count_colours, is_win, parse_colours
from sussed._sentences import amounts as say
from sussed._trees.tree import FORMS_READ, MOST_DEPTH, Record, Tree


def replay(start: Position, records: Iterable[Record]) -> Tree:
    """The tree that these games make. Its first fault is raised as an InputError."""
    records = [_as_words(record, start.lexicon) for record in records]
    if _has_heading(records, start.lexicon):
        records = records[1:]
    games = _Games(start, _rows_repeated(start, records))
    for record in records:
        try:
            if not record.is_implied or games.needs(record):
                games.play(record)
        except InputError as fault:
            if _may_be_no_tree(records, start.lexicon):
                raise InputError(f"{record.where}: {fault}. {FORMS_READ}", "bad_file") from None
            raise fault.restated(f"{record.where}: {fault.message.cause}") from None
    if games.unplayed:
        more = f" or {say.other_answers(count=len(games.unplayed) - 1)}" if len(games.unplayed) > 1 else ""
        raise InputError(f"no game ends in {quote(min(games.unplayed))}{more}", "bad_file")
    if not games.nodes:
        raise InputError("it holds no games", "bad_file")
    return games.tree(start.rows)


def _as_words(record: Record, lexicon: Lexicon) -> Record:
    """A line that holds only words of the list is those words, even if some look like colours or counts."""
    if record.cells and all(cell in lexicon for cell in record.cells):
        return record._replace(steps=tuple((cell, None) for cell in record.cells))
    return record


def _has_heading(records: list[Record], lexicon: Lexicon) -> bool:
    """Every game has the same opener. So a first line that has another, and words that are not listed, is no game."""
    if len(records) < 2:
        return False
    first, second = ([text for text, _ in record.steps] for record in records[:2])
    has_other_opener = second[0] in lexicon and first[0].casefold() != second[0].casefold()
    return has_other_opener and not all(text in lexicon for text in first)


def _may_be_no_tree(records: list[Record], lexicon: Lexicon) -> bool:
    """Any table can be read as one game a line. It is most likely something else if no line holds only listed words."""
    return not any(
        record.first_number is None or all(text in lexicon for text, _ in record.steps) for record in records
    )


def _rows_repeated(start: Position, records: list[Record]) -> int:
    """How many guesses at the head of every game are rows that were played already, and so no part of the tree."""
    first_number = records[0].first_number if records else None
    if first_number is None or first_number == len(start.rows) + 1:
        return 0
    played = [row.guess for row in start.rows[first_number - 1 :]]
    heads = {tuple(text for text, _ in record.steps[: len(played)]) for record in records if not record.is_implied}
    if played and all(_spelled(head, start.lexicon) == played for head in heads):
        return len(played)
    if first_number == 1:
        return 0
    cause = f"the tree starts at guess {first_number}, so give the {say.rows(count=first_number - 1)} before it"
    raise InputError(cause + (f", not {len(start.rows)}" if start.rows else ""), "bad_file")


def _spelled(words: Iterable[str], lexicon: Lexicon) -> list[str] | None:
    try:
        return [lexicon.spell(word) for word in words]
    except InputError:
        return None


def _agrees(claimed: str | None, colours: str) -> bool:
    """Whether what a file says of some colours, in any notation, is true."""
    if claimed is None or claimed == colours:
        return True
    return count_colours(str(claimed)) == len(colours) and parse_colours(claimed, len(colours)) == colours


@dataclass
class _Node:
    guess: str
    where: str
    after: dict[str, Position]  # by colours


class _Games:
    """The games played so far, by the rows that they pass through."""

    def __init__(self, start: Position, repeated: int) -> None:
        self.start = start
        self.repeated = repeated
        self.candidates = frozenset(start.candidates)
        self.unplayed = set(start.candidates)
        self.nodes: dict[tuple[Row, ...], _Node] = {}

    def needs(self, record: Record) -> bool:
        """Whether the record's last guess is an answer without a game, and gets the colours that lead there."""
        lexicon = self.start.lexicon
        answer = lexicon.spell(record.steps[-1][0])
        return answer in self.unplayed and all(
            _agrees(claimed, colours_of(lexicon.tiles(text), lexicon.tiles(answer))) for text, claimed in record.steps
        )

    def play(self, record: Record) -> None:
        lexicon, limit = self.start.lexicon, self.start.turns_left
        if len(record.steps) > MOST_DEPTH:
            raise InputError(f"the game is longer than {MOST_DEPTH} guesses", "bad_file")
        answer = lexicon.spell(record.steps[-1][0])
        position = self.start
        for text, claimed in record.steps[: self.repeated]:
            self._colours(lexicon.spell(text), answer, claimed)
        steps = record.steps[self.repeated :]
        for text, claimed in steps:
            guess = lexicon.spell(text)
            node = self._node(position, guess, record.where)
            colours = self._colours(guess, answer, claimed)
            if colours not in node.after:
                node.after[colours] = position.after(guess, colours)
            position = node.after[colours]
        if answer not in self.candidates:
            raise InputError(
                f"{quote(answer)} is not an answer {self.start.where if self.start.rows else 'on this list'}",
                "bad_file",
            )
        if answer not in self.unplayed:
            raise InputError(f"{quote(answer)} has a game already", "bad_file")
        if limit is not None and len(steps) > limit:
            raise InputError(
                f"{quote(answer)} takes {say.guesses(count=len(steps))}, and the limit leaves {limit}", "bad_file"
            )
        self.unplayed.remove(answer)

    def _colours(self, guess: str, answer: str, claimed: str | None) -> str:
        lexicon = self.start.lexicon
        colours = colours_of(lexicon.tiles(guess), lexicon.tiles(answer))
        if not _agrees(claimed, colours):
            cause = f"{quote(guess)} against {quote(answer)} gives {colours}, not {quote(claimed)}"
            raise InputError(cause, "bad_file")
        return colours

    def _node(self, position: Position, guess: str, where: str) -> _Node:
        """A strategy sees only the rows, so all games that share them must go on with the same guess."""
        node = self.nodes.get(position.rows)
        if node is None:
            position.require_legal(guess)
            node = self.nodes[position.rows] = _Node(guess, where, {})
        if node.guess != guess:
            raise InputError(
                f"it plays {quote(guess)} {position.where}, where {node.where} plays {quote(node.guess)}", "bad_file"
            )
        return node

    def tree(self, rows: tuple[Row, ...]) -> Tree:
        node = self.nodes[rows]
        branches = {colours: self.tree(after.rows) for colours, after in node.after.items() if not after.won}
        return Tree(node.guess, any(map(is_win, node.after)), branches)
