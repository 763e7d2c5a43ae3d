"""The rules and the search, written the slow and obvious way. It imports nothing from sussed."""

import functools
import math
from collections import Counter


@functools.cache
def colours(guess, answer):
    marks = ["g" if ours == theirs else "b" for ours, theirs in zip(guess, answer, strict=True)]
    unused = Counter(tile for tile, mark in zip(answer, marks, strict=True) if mark != "g")
    for place, tile in enumerate(guess):
        if marks[place] == "b" and unused[tile] > 0:
            marks[place] = "y"
            unused[tile] -= 1
    return "".join(marks)


def code(guess, answer):
    return int(colours(guess, answer).translate(str.maketrans("byg", "012")), 3)


@functools.cache
def allowed(word, guess, shown, mode):
    if mode == "strict":
        return colours(guess, word) == shown
    if mode == "hard":
        greens = all(word[place] == guess[place] for place, mark in enumerate(shown) if mark == "g")
        needed = Counter(tile for tile, mark in zip(guess, shown, strict=True) if mark != "b")
        return greens and not needed - Counter(word)
    return True


def buckets(guess, answers):
    found = {}
    for answer in answers:
        found.setdefault(colours(guess, answer), []).append(answer)
    return found


def least_total(answers, guesses, mode="normal", turns=0, opener=None):
    """The least total by trying every legal guess everywhere, or None if there is no tree."""

    def cost(guess, answers, legal, turns):
        total = len(answers)
        for shown, bucket in buckets(guess, answers).items():
            if set(shown) != {"g"}:
                still = legal if len(bucket) > 2 else bucket  # no probe beats playing one of two
                total += best(tuple(bucket), tuple(w for w in still if allowed(w, guess, shown, mode)), turns - 1)
        return total

    @functools.cache
    def best(answers, legal, turns):
        if turns == 0:
            return math.inf
        if len(answers) == 1:
            return 1
        return min(cost(guess, answers, legal, turns) for guess in legal if len(buckets(guess, answers)) > 1)

    answers, legal, turns = tuple(answers), tuple(sorted({*answers, *guesses})), turns or math.inf
    total = best(answers, legal, turns) if opener is None else cost(opener, answers, legal, turns)
    return None if total == math.inf else total


def ranking(answers, guesses, mode, turns):
    """The total of each opener that has a tree and is of some use, least first."""
    useful = [word for word in {*answers, *guesses} if word in answers or len(buckets(word, answers)) > 1]
    return sorted(filter(None, (least_total(answers, guesses, mode, turns, opener) for opener in useful)))


def least_expected(weights, guesses, mode, opener):
    """The least expected guesses after this opener, for answers of these weights and with no limit."""

    def cost(guess, answers, legal):
        return sum(map(weights.get, answers)) + sum(
            best(tuple(bucket), tuple(word for word in legal if allowed(word, guess, shown, mode)))
            for shown, bucket in buckets(guess, answers).items()
            if set(shown) != {"g"}
        )

    @functools.cache
    def best(answers, legal):
        return min(
            cost(guess, answers, legal) for guess in legal if guess in answers or len(buckets(guess, answers)) > 1
        )

    return cost(opener, tuple(weights), guesses) / sum(weights.values())


def least_weighted(weights, guesses, mode, turns, fixed=()):
    """The least sum of weight times guesses, after the `fixed` guesses, or None if there is no tree."""

    @functools.cache
    def best(answers, legal, turns, fixed):
        if turns == 0:
            return math.inf
        useful = [guess for guess in legal if guess in answers or len(buckets(guess, answers)) > 1]
        return sum(map(weights.get, answers)) + min(
            sum(
                best(tuple(bucket), tuple(w for w in legal if allowed(w, guess, shown, mode)), turns - 1, fixed[1:])
                for shown, bucket in buckets(guess, answers).items()
                if set(shown) != {"g"}
            )
            for guess in fixed[:1] or useful
        )

    cost = best(tuple(weights), tuple(sorted({*weights, *guesses})), turns or math.inf, tuple(fixed))
    return None if cost == math.inf else cost


def most_wins(answers, guesses, mode, turns):
    """The most games won within the turns, and every opener that reaches it."""

    def wins(guess, answers, legal, turns):
        return sum(
            1
            if set(shown) == {"g"}
            else best(tuple(bucket), tuple(w for w in legal if allowed(w, guess, shown, mode)), turns - 1)
            for shown, bucket in buckets(guess, answers).items()
        )

    @functools.cache
    def best(answers, legal, turns):
        return turns and max(wins(guess, answers, legal, turns) for guess in legal)

    legal = tuple(sorted({*answers, *guesses}))
    scores = {guess: wins(guess, tuple(answers), legal, turns) for guess in legal}
    return max(scores.values()), [guess for guess in legal if scores[guess] == max(scores.values())]
