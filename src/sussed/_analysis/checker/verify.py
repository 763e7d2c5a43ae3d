"""Verifying that no tree beats a proof's lower bound, or that there is none, by the rules of kernels/rules.py.

It shares no game logic with the search: only the compiler, the vector operations and the folder of compiled code.
"""

import math
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from sussed._analysis.checker.claims import claims_from, flaw_in, in_checking_order
from sussed._analysis.checker.game import count_buckets, game_from
from sussed._analysis.checker.kernels.claims import Claims
from sussed._analysis.checker.kernels.game import SETS_AT_ONCE, Game, new_groups
from sussed._analysis.checker.kernels.rules import NO_GUESS, Room, unproved_guess
from sussed._errors import quote
from sussed._game import Problem
from sussed._kernels.signatures import Call
from sussed._results import Progress, Watcher
from sussed._trees.proofs import Claim, Proof


def first_fault(problem: Problem, proof: Proof, threads: int | None, watch: Watcher) -> str | None:
    """Why the proof does not establish what it says, or None if it does. Its opener must be a legal guess."""
    for number, claim in enumerate(proof.claims):
        if flaw := flaw_in(claim, problem):
            return f"{proof.place_of(number)}: {flaw}"
    game, claims = game_from(problem), claims_from(problem, proof.claims)
    spelled = problem.words.spelling(problem.playable)

    opener = NO_GUESS if proof.opener is None else spelled.index(proof.opener)
    number = row = 0  # it is the only claim that is asked about
    guess = _judge(game, claims, _what_is_proved(problem, proof), [number])(number, row, opener)
    if guess != NO_GUESS:
        outcome = "loses a game" if proof.lower_bound is None else f"costs {proof.lower_bound} or more"
        return f"nothing shows that opening with {quote(spelled[guess])} {outcome}"
    if found := _first_unproved(game, claims, in_checking_order(problem, claims), threads, watch):
        number, guess = found
        return f"{proof.place_of(number)}: nothing shows that the claim holds for the guess {quote(spelled[guess])}"
    return None


def _what_is_proved(problem: Problem, proof: Proof) -> Claims:
    """As one more claim. It is kept apart from the others, so that it cannot rest on itself."""
    answers = tuple(range(len(problem.candidates)))
    most_turns = len(answers) + 1  # a fixed opener may waste one
    turns = most_turns if problem.turns is None else min(problem.turns, most_turns)
    bound = math.inf if proof.lower_bound is None else float(proof.lower_bound)
    # `claims_from` would cap the turns at the set's size, and take a huge bound for no tree.
    return claims_from(problem, [Claim(0, turns, answers)])._replace(bounds=np.array([bound]), turns=np.array([turns]))


def _judge(game: Game, claims: Claims, asked: Claims, batch: list[int]) -> Call[int]:
    """`unproved_guess` for this batch of the `asked` claims, on one thread."""
    answers, guesses = len(game.guess_of), len(game.colours)
    legal, still = np.zeros((2, len(claims.all_guesses)), np.uint8)
    room = Room(new_groups(answers), new_groups(answers), legal, still, np.zeros(guesses, np.uint8))
    counts = count_buckets(game, [asked.members_of(claim) for claim in batch])
    return unproved_guess.given(game, claims, room, asked, counts)


def _first_unproved(
    game: Game, claims: Claims, numbers: list[int], threads: int | None, watch: Watcher
) -> tuple[int, int] | None:
    """The first of these claims that has an exception, and that guess."""
    starts, is_over = range(0, len(numbers), SETS_AT_ONCE), threading.Event()

    def first_from(start: int) -> tuple[int, int] | None:
        batch = numbers[start : start + SETS_AT_ONCE]
        judge = _judge(game, claims, claims, batch)
        for row, claim in enumerate(batch):
            if is_over.is_set():
                break  # nobody reads the result
            if (guess := judge(claim, row, NO_GUESS)) != NO_GUESS:
                return claim, guess
        return None

    pool = ThreadPoolExecutor(threads)
    try:
        for start, result in [(start, pool.submit(first_from, start)) for start in starts]:
            watch(Progress(start, len(numbers), "claims"))
            if found := result.result():
                return found
        return None
    finally:
        is_over.set()
        pool.shutdown(cancel_futures=True)
