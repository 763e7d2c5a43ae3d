"""Choosing among graded words: those that an educated speaker knows, and the answers."""

from typing import NamedTuple

from list_parts.grading import Grade

MOST_ANSWERS = 3000


class Cut(NamedTuple):
    """The least Zipf frequency of a familiar word."""

    any_form: float
    dictionary_form: float  # lower, as a word's use is spread over its inflections


# From reading samples: near Zipf 2, about half of the dictionary forms are obscure.
USUAL_CUT = Cut(3.0, 2.5)
CUTS = {
    # Written without vowels and with particles joined on, these have several times as many common short words.
    "ar": Cut(4.0, 3.5),
    "he": Cut(3.9, 3.5),
    "fa": Cut(3.5, 3.3),  # its dictionary holds many names, which thin out above this
    # These have no inflections to spread a word's use over.
    "ja": Cut(3.0, 3.0),
    "ko": Cut(3.3, 3.3),
    "th": Cut(3.0, 3.0),
}
LEAST_IN_ENGLISH = 2.3  # below this are words that only a spelling checker knows, such as clipt and deice
STEPS_ABOVE_THE_CUT = (1.5, 0.7)  # on the Zipf scale: where the best known words begin, and the well known


def familiar(language: str, grades: dict[str, Grade]) -> set[str]:
    cut = CUTS.get(language, USUAL_CUT)
    return {
        word
        for word, grade in grades.items()
        if grade.is_known and grade.frequency >= (cut.dictionary_form if grade.is_lemma else cut.any_form)
        if grade.is_accepted
    }


def by_familiarity(language: str, frequencies: dict[str, float]) -> list[set[str]]:
    """Familiar words in three bands: the best known, the well known and the less known."""
    cut = LEAST_IN_ENGLISH if language == "en" else CUTS.get(language, USUAL_CUT).dictionary_form
    best, well = (
        {word for word, frequency in frequencies.items() if frequency >= round(cut + step, 2)}
        for step in STEPS_ABOVE_THE_CUT
    )
    return [best, well - best, frequencies.keys() - well]


def answers(language: str, grades: dict[str, Grade], offensive: set[str]) -> set[str]:
    """The familiar dictionary forms that give no offence, or the commonest of them if they are too many."""
    fitting = [word for word in familiar(language, grades) - offensive if grades[word].is_lemma]
    return set(sorted(fitting, key=lambda word: (-grades[word].frequency, word))[:MOST_ANSWERS])
