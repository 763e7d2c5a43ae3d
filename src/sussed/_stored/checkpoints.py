"""Bringing a checkpoint up to today's form, and saying whether its bounds still hold.

A checkpoint's question has a key `choices`. If that is as asked while `problem` or `weights` is not, the user has
changed nothing, and the search keeps the file's best tree and proves again. Files up to release 0.2.0 lack the key,
so it is decided for them here.
"""

import json
from collections.abc import Callable

from sussed._formats import Document
from sussed._game import Position, Problem
from sussed._stored.fingerprints import fingerprint, fingerprints, with_two_sigmas
from sussed._stored.spellings import in_bare_spelling, respelled

_NO_TREE_IN_VERSION_1 = 1 << 30
_NO_TREE = 1 << 42  # as version 2 writes it


def todays_checkpoint(
    document: Document, asked: Document, position: Position, problem: Problem, keys_of: Callable[[Problem], Document]
) -> tuple[Document, Document]:
    """Its question and its bounds. `keys_of` gives the part of a question that names the problem that is searched."""
    question, limits = document["question"], document["limits"]
    if "choices" in question or question["lists"] not in fingerprints(position.lexicon):
        return question, limits

    was_bare = question["lists"] != fingerprint(position.lexicon)
    question, limits = json.loads(respelled(json.dumps([question, limits], ensure_ascii=False), position))
    question["lists"] = asked["lists"]
    if sorted(str(question["opener"]).split()) == sorted(str(asked["opener"]).split()):
        question["opener"] = asked["opener"]  # several are listed in the order of their spellings
    if was_bare and keys_of(in_bare_spelling(problem)).items() <= question.items():
        question |= keys_of(problem)

    if document["version"] > 1:
        has_same_choices = _may_have_same_choices(question, asked, position)
    else:
        limits = {turns: _with_todays_bounds(held) for turns, held in limits.items()}
        # That version names no problem, and knew no clue without a row.
        has_same_choices = not position.given
        if has_same_choices and _has_one_tiling(position, was_bare=was_bare):
            question["problem"] = asked["problem"]
    return question | {"choices": asked["choices"] if has_same_choices else None}, limits


def _may_have_same_choices(question: Document, asked: Document, position: Position) -> bool:
    """The file does not record the user's choices. They count as unchanged if a release can explain a difference."""
    if question["problem"] != asked["problem"]:
        return position.vocabulary == "familiar"  # the familiar words may have changed
    has_bundled_weights = position.lexicon.own.answers is None
    is_edition = position.lexicon.edition is not None  # its words have today's weights, not those in the file
    return has_bundled_weights or is_edition or bool(position.day or position.past)


def _with_todays_bounds(held: Document) -> Document:
    lower = {word: _NO_TREE if bound >= _NO_TREE_IN_VERSION_1 else bound for word, bound in held["lower"].items()}
    return held | {"lower": lower}


def _has_one_tiling(position: Position, *, was_bare: bool) -> bool:
    """Whether all letter rules that give the file's spellings, at this length, give the same game.

    That holds if each character is a tile, and none can be the final form of another, as Hebrew ם is of מ. A final
    form stands only at the end of a word.
    """
    lexicon = position.lexicon
    words = [*lexicon.guesses, *(row.guess for row in position.rows)]
    if was_bare:
        words = lexicon.letters.fold_each(words)
    if with_two_sigmas(lexicon) or any(len(word) != lexicon.length for word in words):
        return False
    before_the_end = set("".join(word[:-1] for word in words))
    return all(word[-1] in before_the_end for word in words)
