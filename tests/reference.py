"""A second solver, for lists that are too long for naive.py. It imports nothing from sussed.

It remembers exact costs only, and has no budgets. All that it skips is a guess that splits nothing, and one that
cannot beat the best so far even if each of its buckets goes as well as any could: see `_floor` and `_at_best`.

A word is its index in `words`. Members are a tuple of answers, and `legal` has a flag for each word.
"""

import functools
import math

import numpy as np

GREY, YELLOW, GREEN = range(3)


class Reference:
    """The least total, or with `losses` the fewest games lost. A total is infinite if there is no tree."""

    def __init__(self, answers, guesses, mode):
        self.words, self.mode = sorted({*answers, *guesses}), mode
        self.number = {word: index for index, word in enumerate(self.words)}
        self.answers = tuple(sorted(self.number[word] for word in answers))
        self.everything = np.ones(len(self.words), bool)
        self._tiles = np.array([[ord(tile) for tile in word] for word in self.words])
        self._marks = np.array([self._colour(guess) for guess in self._tiles])  # by guess, answer and place
        self.codes = self._marks @ 3 ** np.arange(self._tiles.shape[1])
        self._code_lists = self.codes.tolist()
        self._allowed = functools.cache(self._allowed)
        self._known = {}

    def least(self, members, legal, turns, losses=False):
        """The least cost over all legal guesses."""
        if turns == 0 or (losses and turns == 1):
            return len(members) - turns if losses else math.inf
        if len(members) == 1:
            return 0 if losses else 1
        key = (members, legal.tobytes(), turns, losses)
        if key not in self._known:
            best, gains = len(members) if losses else math.inf, self.gains(members, legal)
            for guess in np.argsort(-gains, kind="stable").tolist():
                if gains[guess] < 2 or best <= _at_best(len(members), gains[guess], turns, losses):
                    break  # later guesses gain no more
                best = min(best, self.cost(guess, members, legal, turns, losses, best))
            self._known[key] = best
        return self._known[key]

    def cost(self, guess, members, legal, turns, losses=False, enough=math.inf):
        """The least cost if this guess comes first. Once the sum reaches `enough`, the other buckets are left."""
        buckets = self.buckets(guess, members)
        cost = (0 if losses else len(members)) + sum(_floor(bucket, losses) for bucket in buckets)
        for bucket in buckets:
            if cost >= enough:
                break
            cost += self.least(bucket, self.after(guess, bucket[0], legal), turns - 1, losses) - _floor(bucket, losses)
        return cost

    def by_opener(self, turns, losses=False):
        """The least cost after each word."""
        return {word: self.cost(self.number[word], self.answers, self.everything, turns, losses) for word in self.words}

    def buckets(self, guess, members):
        """Those that the guess leaves unsolved, smallest first."""
        found, codes = {}, self._code_lists[guess]
        for answer in members:
            if answer != guess:
                found.setdefault(codes[answer], []).append(answer)
        return sorted(map(tuple, found.values()), key=len)

    def gains(self, members, legal):
        """For each word, its number of buckets, plus one if it is a member. Zero if it is not legal."""
        codes = np.sort(self.codes[:, members], axis=1)
        gains = 1 + (codes[:, 1:] != codes[:, :-1]).sum(axis=1)
        gains[list(members)] += 1
        return gains * legal

    def after(self, guess, answer, legal):
        """The words that are still legal once the guess has been coloured against this answer."""
        return legal if self.mode == "normal" else legal & self._allowed(guess, answer)

    def _allowed(self, guess, answer):
        if self.mode == "strict":
            return self.codes[guess] == self.codes[guess, answer]
        tiles, marks = self._tiles[guess], self._marks[guess, answer]
        allowed = (self._tiles == tiles)[:, marks == GREEN].all(axis=1)
        shown = tiles[marks != GREY].tolist()
        for tile in shown:
            allowed &= (self._tiles == tile).sum(axis=1) >= shown.count(tile)
        return allowed

    def _colour(self, guess):
        """The marks of one guess against every word."""
        green = self._tiles == guess
        marks = np.where(green, GREEN, GREY)
        for place, tile in enumerate(guess):
            spare = ((self._tiles == tile) & ~green).sum(axis=1)
            taken = (marks[:, guess == tile] == YELLOW).sum(axis=1)
            marks[~green[:, place] & (spare > taken), place] = YELLOW
        return marks


def _at_best(size, gain, turns, losses):
    """A floor on the cost of a guess. Two turns win `gain` games at most: one by the guess, and one a bucket."""
    unwon = max(0, size - gain) if turns <= 2 else 0
    if losses:
        return unwon
    return math.inf if unwon or turns == 1 else 3 * size - gain  # the guess, and the floor of each bucket


def _floor(bucket, losses):
    """At best the next guess ends one game and the one after ends all the others, and none is lost."""
    return 0 if losses else 2 * len(bucket) - 1
