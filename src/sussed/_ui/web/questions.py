"""What a request may say. No field names a file, a module or an address, and every field is bounded."""

from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from sussed._advice.strategies import BUILTINS
from sussed._game.named_games import MOST_BOARDS
from sussed._game.position import Vocabulary
from sussed._service.drawing import WORDS_SHOWN
from sussed._service.uploads import MOST_UPLOAD
from sussed._ui.web.refusals import MOST_ITEMS
from sussed._words.languages import language_names, named_game_names
from sussed._words.letters import LONGEST, SHORTEST

if TYPE_CHECKING:
    Lang: TypeAlias = str
    GameName: TypeAlias = str
    StrategyName: TypeAlias = str
else:
    Lang, GameName, StrategyName = (
        Literal[tuple(language_names())],
        Literal[named_game_names()],
        Literal[tuple(BUILTINS)],
    )
_MOST_BASE_64 = MOST_UPLOAD * 4 // 3 + 4
Word = Annotated[str, Field(max_length=200, examples=["crane"])]
Row = Annotated[str, Field(max_length=2000, examples=["crane:bbybg"])]
Rows = Annotated[list[Row], Field(max_length=MOST_ITEMS["rows"])]
Length = Annotated[int, Field(ge=SHORTEST, le=LONGEST)]
Seed = Annotated[int, Field(ge=0, le=1 << 31)]


class Question(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Game(Question):
    """The options of the same names on the command line."""

    game: GameName | None = None
    lang: Lang | None = None
    length: Length | None = None
    own_list: str | None = Field(None, max_length=64, description="From /api/lists. It replaces `lang` and `length`.")
    hard: bool = False
    strict: bool = False
    turns: int | None = Field(None, ge=0, le=100)
    refused: list[Word] = Field([], max_length=MOST_ITEMS["refused"])


class Known(Game):
    """What is known of the answer without a row."""

    pattern: str = Field("", max_length=200, examples=[".a.e."])
    with_: str = Field("", max_length=200, alias="with")
    without: str = Field("", max_length=1000)
    first_letter: str = Field("", max_length=20)
    adversary: bool = False


class Advised(Known):
    """What shapes the advice."""

    vocabulary: Vocabulary | None = None
    date: str | None = Field(None, max_length=20, examples=["2026-02-01", "today"])
    past: list[Word] = Field([], max_length=MOST_ITEMS["past"])


class Played(Advised):
    boards: int | None = Field(None, ge=1, le=MOST_BOARDS)
    rows: Rows = []


class Drawn(Played):
    top: int = Field(WORDS_SHOWN, ge=0, le=50_000)


class Hints(Played):
    strategy: StrategyName = "best"
    seed: Seed | None = None


class Suggest(Hints):
    top: int = Field(7, ge=1, le=100)
    rate: list[Word] = Field([], max_length=10)


class About(Played):
    word: Word


class Typed(About):
    lenient: bool = Field(False, description="Take a word that breaks the mode, and only name its `problem`.")


class Score(Question):
    game: GameName | None = None
    lang: Lang | None = None
    guess: Word
    answer: Word


class Review(Advised):
    """Any `rows` are graded first. A guess may have its colours too."""

    boards: int | None = Field(None, ge=1, le=MOST_BOARDS)
    rows: Rows = []
    guesses: list[Word] = Field([], max_length=12)
    answer: str | None = Field(None, max_length=2000, description="Commas part those of several boards.")
    share: str | None = Field(None, max_length=4000)


class Picture(Game):
    """Give either `content`, or `pixels` and `width`."""

    content: str | None = Field(None, max_length=_MOST_BASE_64, description="The file's bytes, in base 64.")
    pixels: str | None = Field(None, max_length=_MOST_BASE_64, description="Red, green and blue bytes, in base 64.")
    width: int = Field(0, ge=0, le=MOST_UPLOAD)


class History(Question):
    model_config = ConfigDict(extra="ignore")  # so that a whole export can be sent
    games: list[dict[str, Any]] | None = Field(None, max_length=10_000, description="As in `sussed history --export`.")
    content: str | None = Field(None, max_length=_MOST_BASE_64, description="That whole file instead, in base 64.")


class Ticketed(Known):
    """Work that ends when the client hangs up."""

    ticket: str | None = Field(None, max_length=64, description="Any name, by which /api/progress reports on this.")


class Reviews(Ticketed, Advised):
    boards: int | None = Field(None, ge=1, le=MOST_BOARDS)
    games: list[Row] = Field(max_length=1000, description="Each is a line such as `crane moist float`.")


class Walk(Ticketed, Advised):
    opener: Word | None = None
    strategy: StrategyName = "best"


class Table(Walk):
    seed: Seed | None = None


class Rate(Ticketed, Advised):
    words: list[Word] = Field([], max_length=1000, description="By default, every answer.")
    openers: list[Word] = Field([], max_length=20, description="By default, the strategy's best five.")
    strategy: StrategyName = "best"
    top: int | None = Field(None, ge=1, le=50_000)
    seed: Seed = 0


class Evaluate(Ticketed, Advised):
    opener: Word | None = None
    strategy: StrategyName | Annotated[list[StrategyName], Field(min_length=1, max_length=len(BUILTINS))] = "best"
    boards: int | None = Field(None, ge=1, le=MOST_BOARDS)
    sample: int | None = Field(None, ge=1, le=10_000)
    seed: Seed = 0


class Solve(Ticketed, Advised):
    opener: Word | None = None
    rows: Rows = []
    objective: str = Field("mean", max_length=20)
    top: int = Field(1, ge=1, le=100)
    seconds: float = Field(30, ge=0, le=60)


class Openers(Ticketed):
    rows: Rows = []
    vocabulary: Vocabulary | None = None
    words: list[Word] = Field([], max_length=100, description="By default, the `top` best.")
    top: int = Field(10, ge=1, le=100)
    seconds: float = Field(30, ge=0, le=60)


class Upload(Question):
    content: str = Field(max_length=_MOST_BASE_64, description="The file's bytes, in base 64.")
    lang: Lang | None = Field(None, description="Its letter rules. By default they are neutral.")
    length: Length | None = None
    weights: bool = False
    encoding: str | None = Field(None, pattern=r"^[A-Za-z0-9_-]{1,20}$")
    column: str | None = Field(None, max_length=100, description="The column or the array that holds the words.")
    weight_column: str | None = Field(None, max_length=100, description="The column of weights. It implies `weights`.")
    suffix: str | None = Field(
        None, max_length=20, examples=[".js"], description="How the file's name ends, which tells a source's language."
    )
