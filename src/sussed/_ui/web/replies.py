"""What the API returns, for its OpenAPI schema. Later releases may add keys."""

from pydantic import BaseModel, Field


class Problem(BaseModel):
    detail: str


class Language(BaseModel):
    code: str
    name: str
    lengths: list[int]


class Languages(BaseModel):
    languages: list[Language]
    strategies: list[str]


class Skipped(BaseModel):
    line: int
    reason: str


class Uploaded(BaseModel):
    own_list: str
    length: int
    words: int
    skipped: list[Skipped] = Field(description="The first hundred.")


class Words(BaseModel):
    length: int
    answers: list[str]
    guesses: list[str]
    weights: dict[str, float]
    skipped: list[Skipped]


class Colours(BaseModel):
    colours: str


class Suggestion(BaseModel):
    word: str
    score: float | None
    proven: bool
    estimated: bool
    chance: float
    worst: int
    candidate: bool


class Row(Colours):
    guess: str


class Fix(Colours):
    board: int
    row: int
    reason: str
    word: str


class Trap(BaseModel):
    pattern: str
    words: list[str]
    warning: str


class Standing(BaseModel):
    candidates: int
    others: int
    remaining: list[str]
    won: bool
    summary: str


class Advice(Standing):
    suggestions: list[Suggestion]
    best_answer: Suggestion | None
    best_probe: Suggestion | None
    measure: str
    proven: bool
    turns_left: int | None
    rows: list[Row]
    notes: list[str]
    fixes: list[Fix]
    trap: Trap | None
    boards: list[Standing] = []


class Lines(BaseModel):
    lines: list[str]


class Typed(BaseModel):
    faces: list[str]
    word: str | None = Field(description="As the lists spell it, if it may be played.")
    problem: str | None
    known: bool
    colours: list[str] = Field(description="For each board, a start: the greens that are certain, and else grey.")


class Key(BaseModel):
    tile: str
    face: str
    colour: str | None


class DrawnRow(BaseModel):
    guess: str
    faces: list[str]
    colours: list[str] = Field(description="For each board; empty once it is solved.")


class DrawnBoard(BaseModel):
    won: bool
    candidates: int
    others: int
    answers: list[str] = Field(description="The likeliest that fit, less offensive ones.")
    other_words: list[str]


class Drawing(BaseModel):
    length: int
    turns: int
    right_to_left: bool
    keyboard: list[list[Key]]
    rows: list[DrawnRow]
    boards: list[DrawnBoard]


class Grade(Row):
    before: int
    after: int
    expected: float
    best: str
    guesses: float
    lost: float
    exact: bool
    skill: int
    luck: int
    buckets: list[int]
    best_buckets: list[int]
    remark: str


class Review(BaseModel):
    rows: list[Grade]
    won: bool
    skill: int
    luck: int
    share: str
    summary: str


class Node(BaseModel):
    guess: str
    games: int
    expected: float = Field(description="Guesses from here on, this one included; all answers count alike.")
    worst: int
    wins: bool
    branches: dict[str, "Node"]


class Reply(Row):
    candidates: int


class Table(BaseModel):
    opener: str
    rows: list[Reply]


class Evaluation(BaseModel):
    strategy: str
    games: int
    total: int
    mean: float
    worst: int
    lost: int
    within_three: int
    standard_error: float | None
    histogram: dict[str, int]
    seconds: float


class Comparison(BaseModel):
    results: list[Evaluation]


class Ranked(BaseModel):
    opener: str
    total: int


class Solution(BaseModel):
    opener: str | None
    games: int
    total: int | None
    mean: float | None
    worst: int | None
    proven: bool
    lower_bound: int | None
    wins: int | None
    openers: list[str]
    top: list[Ranked]


class Progress(BaseModel):
    done: int
    total: int
    unit: str
