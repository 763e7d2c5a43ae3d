"""Random word lists for property tests."""

import random

from hypothesis import strategies as st

from sussed import Lexicon
from sussed._advice.adviser import Adviser
from sussed._exact.engine import Engine
from sussed._kernels.runner import Runner

# The stored files of each format version were made on these lists.
FAMILIES = Lexicon([first + rest for first in "bfhmpw" for rest in ("all", "ill", "ell", "ail")], ["womb", "fibs"])
MODES = ["normal", "hard", "strict"]


@st.composite
def word_lists(draw, lengths=range(3, 12), most_answers=14, most_others=10):
    """Answers and further guesses. Words are mutations of a few stems, so that they are hard to tell apart."""
    rng = random.Random(draw(st.integers(0, 2**32)))
    length = draw(st.sampled_from(lengths))
    alphabet = "abcdeжñ字fg"[: rng.randint(2, 10)]
    stems = ["".join(rng.choices(alphabet, k=length)) for _ in range(rng.randint(1, 3))]
    loose = rng.sample(range(length), rng.randint(1, min(length, 4)))

    def word(places):
        stem = rng.choice(stems)
        return "".join(rng.choice(alphabet) if place in places else stem[place] for place in range(length))

    answers = sorted({word(loose) for _ in range(rng.randint(1, most_answers))})
    others = sorted({word(rng.choice([loose, range(length)])) for _ in range(rng.randint(0, most_others))})
    return answers, others


def engine_for(position, memory=1 << 20, **options):
    """The search of one node, without the scheduling of openers around it."""
    return Engine(position.problem, Adviser().shortlist(position.problem), Runner(), memory=memory, **options)
