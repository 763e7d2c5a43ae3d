"""The options that choose the game, which every command takes."""

import dataclasses
import functools
import inspect
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import sussed
from sussed._errors import InputError, quote
from sussed._files import require_writable
from sussed._ui.cli.terminal import notice

if TYPE_CHECKING:
    from sussed._game.position import Mode
    from sussed._words.letters import Letters
    from sussed._words.reader import Skipped


def _option(name: str, metavar: str, help: str, **limits: Any) -> Any:
    return typer.Option(name, metavar=metavar, help=help, show_default=False, rich_help_panel="Game", **limits)


Rows = Annotated[list[str] | None, typer.Argument(metavar="[ROW]...", help="Rows played so far, such as crane:bbybg.")]
Opener = Annotated[str | None, typer.Option(metavar="WORD", help="Fix the next guess.")]
Refused = Annotated[
    list[str] | None, typer.Option(metavar="WORD", help="A word that your game would not take. It is remembered.")
]
Forget = Annotated[bool, typer.Option("--forget-refused", metavar=" ", help="Forget the words refused before.")]
Seed = Annotated[int | None, typer.Option(metavar="S", help="Makes the random choice repeat.")]
STRATEGY_HELP = (
    "best, entropy, minimax, expected-size, most-parts, frequency, distinct, positional, dissimilar, clues, "
    "within-three, letter-entropy, or your own as MODULE:NAME."
)
StrategyName = Annotated[str, typer.Option("--strategy", metavar="NAME", help=STRATEGY_HELP)]


@dataclass(frozen=True)
class Game:
    """None stands for an option that was not given."""

    lang: Annotated[str | None, _option("--lang", "NAME", "A bundled game, or a rules FILE.toml. Default: en.")] = None
    length: Annotated[
        int | None, _option("--length", "N", "Tiles per word. Default: as typed, else 5.", min=2, max=20)
    ] = None
    words: Annotated[Path | None, _option("--words", "FILE", "Replace both word lists.")] = None
    answers: Annotated[Path | None, _option("--answers", "FILE", "Replace the list of answers.")] = None
    guesses: Annotated[Path | None, _option("--guesses", "FILE", "Replace the list of legal guesses.")] = None
    weights: Annotated[bool, _option("--weights", " ", "Read the answer file's number column as likelihood.")] = False
    column: Annotated[str | None, _option("--column", "NAME", "The column of words, by header or number.")] = None
    encoding: Annotated[str | None, _option("--encoding", "NAME", "The lists' encoding, if it is in doubt.")] = None
    hard: Annotated[bool, _option("--hard", " ", "Greens stay in place and yellows must be used.")] = False
    strict: Annotated[bool, _option("--strict", " ", "Each guess agrees with all colours so far.")] = False
    boards: Annotated[int | None, _option("--boards", "N", "Boards played at once, as in Quordle.", min=1)] = None
    turns: Annotated[int | None, _option("--turns", "N", "Guess limit. Default: 5 + boards; 0 is none.", min=0)] = None
    threads: Annotated[int | None, _option("--threads", "N", "Default: all cores.", min=1)] = None
    json: Annotated[bool, _option("--json", " ", "Print one JSON object.")] = False

    @property
    def own_lists(self) -> bool:
        return any(path is not None for path in (self.words, self.answers, self.guesses))

    @property
    def mode(self) -> "Mode":
        """Strict mode implies hard mode, so it wins when both are given."""
        return "strict" if self.strict else "hard" if self.hard else "normal"

    def letters(self) -> "Letters":
        from sussed._words.loading import game_for

        return game_for(self.lang, self.words, self.answers, self.guesses).letters

    def lexicon(self, typed: Sequence[str | None] = ()) -> "sussed.Lexicon":
        """The lists, at the length asked for or else that of the first word typed."""
        word = None if self.length else next(filter(None, typed), None)
        length = len(self.letters().word(word)) if word else self.length
        files = {name: getattr(self, name) for name in ("words", "answers", "guesses", "weights", "column", "encoding")}
        try:
            return sussed.Lexicon.load(self.lang, length=length, **files)
        except InputError as error:
            if word and f" {length}-tile " in str(error):
                raise InputError(f"{quote(word)} has {length} tiles, but {error}") from None
            raise

    def require_output(self, path: Path | None, *inputs: Path | None) -> None:
        """Fail now if an output file could not be written, or would replace one of the command's inputs."""
        if path is not None:
            given = [self.words, self.answers, self.guesses, Path(self.lang) if self.lang else None, *inputs]
            if path.exists() and any(each and each.exists() and each.samefile(path) for each in given):
                raise InputError(f"cannot write {path}: it is one of the files being read")
            require_writable(path)

    def position(self, rows: Sequence[str] | None = None, typed: Sequence[str | None] = ()) -> "sussed.Position":
        """The position after the rows, for a command that takes one board."""
        if (self.boards or 1) > 1:
            raise InputError("--boards goes with the assistant, suggest, play and evaluate")
        return dataclasses.replace(self, boards=1).all_boards(rows, typed).positions[0]

    def all_boards(
        self,
        rows: Sequence[str] | None = None,
        typed: Sequence[str | None] = (),
        amend: Callable[["sussed.Lexicon"], "sussed.Lexicon"] = lambda lexicon: lexicon,
    ) -> "sussed.Boards":
        """The game after the rows. Anything taken on trust or left out is noted on standard error."""
        from sussed._game.boards import boards_after, parse_turns

        turns = parse_turns(rows or (), self.letters())
        lexicon = amend(self.lexicon([*(guess for guess, _ in turns), *typed]))
        warn_of_skipped(lexicon.skipped)
        boards = boards_after(lexicon, turns, self.boards, self.mode, self.turns)
        for guess in boards.guesses:
            warn_if_unknown(boards.positions[0], guess)
        return boards


def less_refused(lexicon: "sussed.Lexicon", refused: Sequence[str] | None, forget: bool) -> "sussed.Lexicon":
    """The lists without these words and those refused before. All are remembered for next time."""
    from sussed._ui.memory import Memory

    memory = Memory(lexicon)
    try:
        words = [lexicon._spell(word) for word in refused or ()]
    except InputError as error:
        raise InputError(f"--refused: {error}") from None
    if forget:
        memory.forget_refused()
    earlier = [word for word in memory.refused() if word not in words]
    lexicon = lexicon.without(*words, *earlier)
    if words:
        memory.refuse(words)
    if earlier:
        more = f" and {len(earlier) - 5} more" * (len(earlier) > 5)
        notice(f"Leaving out {' '.join(earlier[:5])}{more}, refused before; --forget-refused restores them.", "dim")
    return lexicon


def parse_size(text: str | None) -> int | None:
    """Bytes, from a size such as 500MB or 4GB. A bare number is megabytes."""
    if text is None:
        return None
    size = re.fullmatch(r"(\d{1,9}(?:\.\d+)?) *([KMGT]?)I?B?", text.upper())
    if not size or not float(size[1]):
        raise InputError(f"--memory takes a size such as 500MB or 4GB, not {quote(text)}")
    return int(float(size[1]) * 1024 ** ("KMGT".index(size[2] or "M") + 1))


def warn_of_skipped(skipped: Sequence["Skipped"]) -> None:
    if skipped:
        more = f", and {len(skipped) - 1:,} more that `sussed words` lists" if len(skipped) > 1 else ""
        notice(f"Skipped {skipped[0].file}, line {skipped[0].line} ({skipped[0].reason}){more}.")


def warn_if_unknown(position: "sussed.Position", guess: str) -> None:
    """The game may know words that our list does not, so an unknown guess is taken, with a warning."""
    if guess not in position.lexicon:
        notice(f"{guess!r} is not in the word list; taking it as typed.")


def with_game(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the game's options in place of its `game` parameter. They may also precede its name."""
    fields = dataclasses.fields(Game)
    keyword = inspect.Parameter.KEYWORD_ONLY
    own = inspect.signature(command).parameters

    @functools.wraps(command)
    def run(context: typer.Context, **arguments: Any) -> None:
        given = {field.name: value for field in fields if (value := arguments.pop(field.name)) is not field.default}
        context.obj = dataclasses.replace(context.obj or Game(), **given)
        command(game=context.obj, **arguments, **({"context": context} if "context" in own else {}))

    parameters = [
        inspect.Parameter("context", keyword, annotation=typer.Context),
        *(parameter.replace(kind=keyword) for name, parameter in own.items() if name not in ("game", "context")),
        *(inspect.Parameter(field.name, keyword, default=field.default, annotation=field.type) for field in fields),
    ]
    vars(run).update(__signature__=inspect.Signature(parameters))
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run
