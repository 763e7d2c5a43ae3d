"""Estimates against exact values and games really played. `pytest -m long -k estimates -s -n0` prints the figures."""

import random
from collections import Counter

import naive
import pytest

from sussed import Lexicon, Position, evaluate, rate, solve, suggest

GAMES_PLAYED = 500  # where more words are possible, a sample by weight stands for them


def played_mean(position, word):
    """Of games that `best` really plays after this word, each answer by its chance."""
    problem = position.problem
    words, chances = problem.words.spelling(problem.possible), problem.chances[problem.possible].tolist()
    shares = dict(zip(words, chances, strict=True))
    if len(words) > GAMES_PLAYED:
        drawn = Counter(random.Random(0).choices(words, chances, k=GAMES_PLAYED))
        shares = {word: times / GAMES_PLAYED for word, times in drawn.items()}
    games = evaluate(position, opener=word, targets=shares, threads=1).played
    return sum(share * len(games[secret]) for secret, share in shares.items())


def true_value(position, word):
    if not position.problem.is_weighted and position.candidates:
        exact = solve(position, opener=word, seconds=2, threads=1)
        if exact.proven and exact.total:
            return exact.mean
    return played_mean(position, word)


def seeded_positions(count, lists):
    """One in five is a first row, of a part of a list so that its games can all be played."""
    rng = random.Random(11)
    for number in range(count):
        lexicon = rng.choice(lists)
        rules = {"mode": rng.choice(["normal", "normal", "hard", "strict"]), "turns": rng.choice([0, 3, 4, 5, 6, 6])}
        if number % 5 == 0:
            words = rng.sample(lexicon.answers, min(len(lexicon.answers), rng.choice([40, 150, 400])))
            yield Position(Lexicon({word: lexicon.weight(word) for word in words}, lang=lexicon.source), **rules)
            continue
        position = start = Position(lexicon, **rules)
        while position is start or position.won or len(position.problem.possible) < 3:
            position, secret = start, rng.choice(start.candidates)
            for _ in range(rng.choice([1, 1, 2])):
                guess = rng.choice(position.candidates)
                position = position if position.won else position.after(guess, naive.colours(guess, secret))
        yield position


def errors(positions):
    """For the first word and one other of each position, where its score is an estimate."""
    rng = random.Random(12)
    for position in positions:
        first, *others = suggest(position, threads=1)
        for each in [first, *rng.sample(others, min(1, len(others)))]:
            if each.estimated:
                yield each.score - true_value(position, each.word)


def test_estimates_on_a_few_positions(original):
    found = list(errors(seeded_positions(6, [Lexicon.load("en", length=4), original.lexicon])))
    assert found
    assert max(map(abs, found)) < 0.1


@pytest.mark.long
def test_estimates_on_300_positions(original):
    traps = Lexicon([word for word in original.legal if word[1] == "a" and word[3] == "e"])
    lists = [*map(Lexicon.load, ["en", "en", "es", "ru", "he"]), Lexicon.load("en", length=6), original.lexicon, traps]
    first_rows = [
        Position(lists[0]),
        Position(lists[0], mode="hard"),
        Position(lists[0], date="2026-02-01"),
        Position(lists[2], turns=4),
        Position(lists[5]),
        Position(original.lexicon, turns=5),
        Position(original.lexicon, mode="strict", turns=0),
        Position(Lexicon(original.legal)),
    ]
    found = list(errors([*first_rows, *seeded_positions(300 - len(first_rows), lists)]))
    close = sum(abs(error) <= 0.1 for error in found)
    print(f"{close} of {len(found)} estimates are within 0.1; the errors run from {min(found):.3f} to {max(found):.3f}")
    assert close >= 0.95 * len(found)


def test_a_list_that_is_all_one_trap_takes_as_long_as_it_must():
    [first] = suggest(Position(Lexicon([letter + "atch" for letter in "abcdefghijklmnopqrstuvwxyz"])), top=1)
    assert (first.score, first.risk, first.losses) == (13.5, pytest.approx(20 / 26), 20)


def test_a_list_too_long_to_play_out_is_judged_by_a_sample_of_buckets(original):
    assert suggest(Position(Lexicon(original.legal)), top=1)[0].score == pytest.approx(4.1, abs=0.08)


@pytest.mark.parametrize(("rules", "optimum"), [({"turns": 5}, 7920), ({"mode": "strict"}, 8125)])
def test_no_estimate_is_below_the_proven_optimum(original, rules, optimum):
    found = suggest(Position(original.lexicon, **rules), top=60)
    assert (found[0].word, found[0].proven) == ("salet", True)
    assert min(each.score for each in found) == pytest.approx(optimum / 2315)


def test_openers_stand_in_their_true_order(original):
    found = suggest(original, top=200)
    assert {each.word: each.score for each in found[:10]}["crane"] == pytest.approx(3.4255, abs=1e-4)
    assert found[20].score < found[50].score < found[199].score
    for each in found[49::75]:
        assert each.score == pytest.approx(solve(original, opener=each.word).mean, abs=0.1)
    assert rate(original, "adieu").score == pytest.approx(3.62, abs=0.03)
