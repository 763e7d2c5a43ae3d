"""The Position: a game's lists and rules, and the rows so far. It checks words, and explains why one is refused."""

import datetime
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from functools import cached_property
from typing import Literal, cast, get_args

import numpy as np

from sussed._errors import InputError, quote, whole_number
from sussed._files import PathLike
from sussed._game.clues import (
    BINDING,
    KNOWN_OPTIONS,
    Clue,
    Kind,
    Mode,
    clues_of,
    first_letter_clue,
    known_clues,
    pattern_tiles,
)
from sussed._game.colours import GREEN, GREY, YELLOW, Row, colours_of, is_win
from sussed._game.lexicon import Lexicon
from sussed._game.marks import parse_colours
from sussed._game.named_games import UNNAMED, NamedGame
from sussed._game.problem import Grade, Problem
from sussed._game.used import UsedAnswers, past_entries
from sussed._sentences import errors as errors_say, game as say, with_commas
from sussed._words.past import parse_date

Vocabulary = Literal["familiar", "all"]
Rule = Literal["first_letter", "adversary"]

_FURTHER_OPTIONS = ("vocabulary", "date", "past", *KNOWN_OPTIONS, "adversary")
_MOST_TURNS = 2**63 - 1  # the greatest number that a kernel can take
# None stands for the game's usual limit, and __post_init__ replaces it with that number. So `turns` is an int to
# everyone who reads it, and the cast lets it be declared as one.
_USUAL_TURNS = cast(int, None)
_OTHER_COLOUR = {  # by the colour that a tile would have, and the one that it has
    (GREY, YELLOW): say.grey_not_yellow,
    (GREY, GREEN): say.grey_not_green,
    (YELLOW, GREY): say.yellow_not_grey,
    (YELLOW, GREEN): say.yellow_not_green,
    (GREEN, GREY): say.green_not_grey,
    (GREEN, YELLOW): say.green_not_yellow,
}


@dataclass(frozen=True)
class Position:
    """A game at one moment. It never changes: `after` gives the next one.

    `turns` is the guess limit: by default the game's usual one, and 0 for none. Rows may be added past the limit.

    `vocabulary` says which words a strategy may play, "familiar" or "all"; None leaves that to the strategy.
    The Times's answers from before `date`, and the words in `past`, count as used, and so are unlikely. An entry of
    `past` such as "2026-02-01:cigar" counts only after its day.
    `pattern`, `with_` and `without` are what is known of the answer without a row. So is a `first_letter`, and every
    guess must start with that. An `adversary` is a host with no secret, who shows the colours that keep most answers.
    """

    lexicon: Lexicon
    _: KW_ONLY
    mode: Mode = "normal"
    turns: int = _USUAL_TURNS
    vocabulary: Vocabulary | None = None
    date: datetime.date | str | None = None
    past: Iterable[str] | PathLike = ()
    pattern: str = ""
    with_: str = ""
    without: str = ""
    first_letter: str = ""
    adversary: bool = False
    game: NamedGame = field(default=UNNAMED, compare=False)  # for its marks and keys, and what its first word tells
    # The class is frozen and these are not arguments, so its methods set them through vars().
    rows: tuple[Row, ...] = field(default=(), init=False)
    given: tuple[Clue, ...] = field(default=(), init=False)  # what was known before the first row
    used: UsedAnswers = field(init=False, compare=False)  # what `date` and `past` come to
    before: "Position | None" = field(default=None, init=False, compare=False)  # the position without the last row

    def __post_init__(self) -> None:
        lexicon = self.lexicon
        require_lexicon(lexicon)
        _require_choice("mode", self.mode, tuple(BINDING))
        if self.vocabulary is not None:
            _require_choice("vocabulary", self.vocabulary, get_args(Vocabulary))
        if self.date is not None:
            vars(self)["date"] = parse_date(self.date)
        usual_turns = 0 if self.adversary else lexicon.source.turns
        turns = usual_turns if self.turns is _USUAL_TURNS else self.turns
        vars(self).update(
            turns=whole_number("turns", turns, 0, _MOST_TURNS),
            past=past_entries(lexicon, self.past, self.day),
            given=known_clues(lexicon.letters, lexicon.length, self.pattern, self.with_, self.without),
        )
        if self.game.first_letter and self.pattern and not self.first_letter:
            vars(self)["first_letter"] = pattern_tiles(lexicon.letters, self.pattern)[0] or ""
        if self.first_letter != "":
            clue = first_letter_clue(lexicon.letters, self.first_letter)
            vars(self).update(first_letter=clue.tile, given=tuple(dict.fromkeys([clue, *self.given])))
        vars(self)["used"] = UsedAnswers.before(self.day, lexicon, cast(tuple[str, ...], self.past))

    def after(self, guess: str, colours: str | None = None) -> "Position":
        """The position after one more row. The guess must obey the rules, but need not be on a list.

        The adversary's colours follow from the guess, so they may be left out.
        """
        try:
            if self.won:
                raise already_won()
            before = self.shaped_like(guess)
            word = before.lexicon.spell(guess)
            shown = before.reply_to(word) if colours is None else colours
            row = Row(word, parse_colours(shown, before.lexicon.length, self.game.marks))
            before.require_allowed(word)
        except InputError as error:
            raise error.in_row(len(self.rows) + 1) from None
        position = Position.__new__(Position)  # its options are checked already
        vars(position).update({each.name: getattr(before, each.name) for each in fields(self)})
        vars(position).update(rows=(*self.rows, row), before=before)
        return position

    def buckets(self, word: str) -> dict[str, tuple[str, ...]]:
        """The candidates by the colours that they would give this word, from all grey up. It need not be on a list."""
        partition, words = self.problem.partition(word, self.problem.candidates), self.lexicon.words
        return {partition.colours(code): words.spelling(bucket) for code, bucket in partition.buckets.items()}

    def why_illegal(self, word: str) -> str | None:
        """Why the word cannot be played now, or None if it can."""
        try:
            self.require_legal(word)
        except InputError as error:
            return str(error)
        return None

    def why_not(self, word: str) -> str | None:
        """The row and tile that rule the word out as the answer, or None if it fits."""
        word = self.lexicon.spell(word)
        if (reason := self.why_ruled_out(word)) or word in self.lexicon:
            return reason
        was_refused = word in self.lexicon.as_loaded
        return say.fits_but_refused(word=quote(word)) if was_refused else say.fits_but_unlisted(word=quote(word))

    @property
    def won(self) -> bool:
        """Whether the last row is all green."""
        return bool(self.rows) and is_win(self.rows[-1].colours)

    @property
    def turns_left(self) -> int | None:
        """The guesses that the limit still allows, or None without a limit."""
        return max(0, self.turns - len(self.rows)) if self.turns else None

    @property
    def candidates(self) -> tuple[str, ...]:
        """The listed answers that fit every row."""
        return self.problem.spelled_candidates

    @cached_property
    def others(self) -> tuple[str, ...]:
        """The legal guesses that fit every row but are not listed answers."""
        fitting = self.problem.fitting
        return self.lexicon.words.spelling(fitting[~self.problem.is_answer[fitting]])

    @cached_property
    def remaining(self) -> tuple[str, ...]:
        """Every word that fits: answers before other words, offensive ones last of each, and else likeliest first."""
        problem, fitting = self.problem, self.problem.fitting
        is_hidden = problem.grades[fitting] == Grade.OFFENSIVE
        order = np.lexsort((-problem.weights[fitting], is_hidden, ~problem.is_answer[fitting]))
        return problem.words.spelling(fitting[order])

    @property
    def legal(self) -> tuple[str, ...]:
        """The words that may be played now."""
        return self.problem.spelled_guesses

    def __repr__(self) -> str:
        options = "".join(f", {name}={getattr(self, name)!r}" for name in _FURTHER_OPTIONS if getattr(self, name))
        rows = "".join(f".after({guess!r}, {colours!r})" for guess, colours in self.rows)
        return f"Position({self.lexicon!r}, mode={self.mode!r}, turns={self.turns}{options}){rows}"

    # The rest, with `given`, `used` and `before`, is for sussed's own modules. It is not documented, so it may change.

    @cached_property
    def problem(self) -> Problem:
        if self.before is not None:
            return self.before.problem.after(self.rows[-1])
        problem = replace(self.used.problem(), mode=self.mode, turns=self.turns_left)
        if self.first_letter:
            problem = problem.allowing_only(Clue(Kind.AT, self.first_letter, 0))
        return problem.knowing(self.given)

    def shaped_like(self, word: str) -> "Position":
        """The start of a game such as Sutom, with the length and the first letter of this word, unless it has its own.

        Every guess has those of the answer, so any guess will do. Any other position is returned as it is.
        """
        lexicon = self.lexicon
        is_length_open = self.game.length_varies() and lexicon.is_bundled and not self.pattern
        if self.rows or not (self.lacks_first_letter or is_length_open):
            return self
        tiles = lexicon.letters.word(word)
        if is_length_open and len(tiles) != lexicon.length:
            lexicon = Lexicon.load(lexicon.source, length=self.game.length_for(len(tiles)))
        return replace(self, lexicon=lexicon, first_letter=tiles[0] if self.lacks_first_letter else self.first_letter)

    @property
    def lacks_first_letter(self) -> bool:
        """Whether the game gives one that we have yet to be told, so that nobody can say what may be played."""
        return self.game.first_letter and not self.first_letter

    def reply_to(self, word: str) -> str:
        """The colours that the adversary gives it."""
        if not self.adversary or not len(self.problem.targets):
            raise InputError(say.row_without_colours(text=quote(word)), "bad_colours")
        return self.problem.dodging_colours(word)

    @cached_property
    def preferring_familiar(self) -> Problem:
        return replace(self.problem, obscurity=self.lexicon.obscurity)

    @property
    def won_in_time(self) -> bool:
        return self.won and (not self.turns or len(self.rows) <= self.turns)

    @property
    def day(self) -> datetime.date | None:
        """`date`, which was parsed when the position was made."""
        return cast(datetime.date | None, self.date)

    @property
    def presentable(self) -> tuple[str, ...]:
        """`remaining`, as a player is shown it."""
        hidden = set(self.lexicon.words.spelling(self.problem.hidden))
        return tuple(word for word in self.remaining if word not in hidden)

    @property
    def where(self) -> str:
        """The position in English, for a message to a researcher."""
        rows = "after " + " ".join(map(str, self.rows)) if self.rows else "at the start"
        return f"{rows}, {self.known_in_words}" if self.known else rows

    @property
    def known(self) -> dict[str, str]:
        """Those of `pattern`, `with_`, `without` and `first_letter` that were given."""
        return {name: getattr(self, name) for name in KNOWN_OPTIONS if getattr(self, name)}

    @property
    def known_in_words(self) -> str:
        """Such as "for the answers that fit .a.e. and lack st", or nothing."""
        verbs = {"pattern": "fit", "with_": "have", "without": "lack", "first_letter": "start with"}
        facts = [f"{verbs[name]} {text}" for name, text in self.known.items()]
        binding = ", as every guess must" if self.first_letter else ""
        return f"for the answers that {' and '.join(facts)}{binding}" if facts else ""

    def why_ruled_out(self, word: str) -> str | None:
        """`why_not`, by the clues alone: the word need not be on a list."""
        tiles = self.lexicon.tiles(word)
        if clue := _first_broken(self.given, tiles):
            return say.cannot_be_answer(word=quote(word), clue=clue)
        for number, (guess, colours) in enumerate(self.rows, 1):
            guessed = self.lexicon.tiles(guess)
            actual = colours_of(guessed, tiles)
            if actual != colours:
                place = next(place for place in range(len(tiles)) if actual[place] != colours[place])
                about_that_tile = [clue for clue in clues_of(guessed, colours) if clue.tile == guessed[place]]
                sentence = _OTHER_COLOUR[actual[place], colours[place]]
                cause = sentence(word=quote(word), letter=quote(guessed[place]), guess=quote(guess))
                return say.at_tile(row=number, place=place + 1, cause=cause, clue=_first_broken(about_that_tile, tiles))
        return None

    def with_rows(
        self, rows: Iterable[tuple[str, str]], *, mode: Mode | None = None, lexicon: Lexicon | None = None
    ) -> "Position":
        """The same game with other rows, and perhaps another mode or other lists."""
        position = replace(self, lexicon=lexicon or self.lexicon, mode=mode or self.mode)
        for row in rows:
            position = position.after(*row)
        return position

    def require_legal(self, text: str) -> str:
        """The word as the lists spell it, if it is on them and the rules allow it."""
        word = self.require_allowed(text)
        if word not in self.lexicon:
            raise InputError(say.not_in_list(word=quote(word)), "unknown_word", word=word)
        return word

    def require_allowed(self, text: str) -> str:
        """The word as the lists would spell it, if the rules allow it."""
        word, binding = self.lexicon.spell(text), BINDING[self.mode]
        if self.first_letter and self.lexicon.tiles(word)[0] != self.first_letter:
            cause = say.wrong_first_letter(word=quote(word), letter=quote(self.first_letter))
            rule = say.must_be_at(place=1, letter=quote(self.first_letter))
            raise InputError(cause, "illegal_guess", word=word, mode=self.mode, rule=rule)
        if not binding:
            return word
        tiles = self.lexicon.tiles(word)
        for row, clues in self._clues_by_row:
            if clue := _first_broken([clue for clue in clues if clue.kind in binding], tiles):
                illegal = say.illegal_in_hard_mode if self.mode == "hard" else say.illegal_in_strict_mode
                cause = illegal(word=quote(word), clue=say.after_row(row=row, clue=clue) if row else clue)
                rule = say.after_row(row=row.guess, clue=clue) if row else str(clue)
                raise InputError(cause, "illegal_guess", word=word, mode=self.mode, rule=rule)
        return word

    @cached_property
    def _clues_by_row(self) -> list[tuple[Row | None, Iterable[Clue]]]:
        by_row = [(row, clues_of(self.lexicon.tiles(row.guess), row.colours)) for row in self.rows]
        return [(None, self.given), *by_row]


def rule_of(game: Position | NamedGame) -> Rule | None:
    """What makes it another game than the plain one on the same lists."""
    if game.adversary:
        return "adversary"
    return "first_letter" if game.first_letter else None


def _require_choice(option: str, value: object, choices: tuple[str, ...]) -> None:
    if not isinstance(value, str) or value not in choices:
        cause = errors_say.not_a_choice(name=option, choices=with_commas(choices), given=quote(value))
        raise InputError(cause, "bad_argument", option=option)


def _first_broken(clues: Iterable[Clue], word: tuple[str, ...]) -> Clue | None:
    tiles = np.array(word)
    return next((clue for clue in clues if not clue.holds(tiles == clue.tile)), None)


def already_won() -> InputError:
    return InputError(say.already_won(), "game_over")


def require_lexicon(lexicon: object) -> None:
    if not isinstance(lexicon, Lexicon):
        cause = f"a Position needs a Lexicon, such as Lexicon.load('en'), not {quote(lexicon)}"
        raise InputError(cause, "bad_argument")


def require_position(position: object) -> None:
    """Catch the easy mistake of passing a Lexicon or a game's name."""
    if not isinstance(position, Position):
        cause = f"expected a Position, such as Position(Lexicon.load('en')), not {quote(position)}"
        raise InputError(cause, "bad_argument")
