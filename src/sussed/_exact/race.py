"""The order of work: find a leader, try its likely rivals, screen the rest, and search those that survive."""

import itertools
from collections.abc import Callable, Iterable

import numpy as np

from sussed._exact.kernels.state import EXACT, FULL, IMPOSSIBLE, SCREEN
from sussed._exact.ledger import Ledger
from sussed._exact.units import Crew, Job, Outcome, Unit
from sussed._game.buckets import codes_of
from sussed._game.colours import colours_from_code
from sussed._game.tree import Tree

_FIRST_ATTEMPT = 30_000_000  # units of work for one bucket, about half a second
_RIVALS = 32
_SCREEN_BATCH = 64


class Race:
    """Settles the openers of one ledger. `tick` is called while work is under way, and may raise to stop it."""

    def __init__(self, job: Job, crew: Crew, ledger: Ledger, tick: Callable[[], None]) -> None:
        self.job, self.crew, self.ledger, self.tick = job, crew, ledger, tick

    def run(self, *, scout_first: bool = False) -> None:
        ledger = self.ledger
        if ledger.kind == EXACT and not ledger.solved:
            self._find_leader(scout_first)
        # Good budgets make all later work cheap, so the most promising openers go first.
        self._search(ledger.open()[: _RIVALS + ledger.top])
        self._search(itertools.takewhile(lambda _: not ledger.is_full, ledger.open()))
        self._search(self._by_letters(ledger.open()), SCREEN, _SCREEN_BATCH)
        self._search(sorted(ledger.open(), key=lambda opener: ledger.lower[opener]))

    def find_any_tree(self) -> None:
        """Stop at the first tree, or when no opener can have one."""
        ledger = self.ledger
        if ledger.tree is None and not ledger.rounds:
            self._scout()
        self._search(itertools.takewhile(lambda _: ledger.tree is None, ledger.open()))

    def _search(self, openers: Iterable[int], effort: int = FULL, batch: int = 1) -> None:
        ledger = self.ledger
        units = (ledger.unit(opener, effort) for opener in openers if ledger.is_open(opener))
        self.crew.run(units, ledger.enter, self.tick, batch)

    def _find_leader(self, scout_first: bool) -> None:
        """Scout ever more widely until the exact search can finish the best opener found.

        The two get similar shares of work, so a list too hard to solve still gets better and better trees.
        """
        ledger, work = self.ledger, _FIRST_ATTEMPT
        if scout_first and not ledger.rounds:
            self._scout()
        while waiting := ledger.open():
            leader = ledger.leaders[0][1] if ledger.leaders else waiting[0]
            if ledger.solved or self._solve_by_buckets(leader, work):
                return
            self._search([leader], SCREEN)
            work = max(2 * work, self._scout())

    def _scout(self) -> int:
        """One round of narrow searches. Returns the work that it took."""
        ledger, spent = self.ledger, []
        breadth = min(2 << ledger.rounds, len(ledger.lower))
        openers = dict.fromkeys([opener for _, opener in ledger.leaders[:1]] + ledger.open()[:breadth])

        def enter(unit: Unit, outcome: Outcome) -> None:
            spent.append(outcome.work)
            ledger.enter(unit, outcome)

        self.crew.run((ledger.unit(opener, breadth=breadth) for opener in openers), enter, self.tick)
        ledger.rounds += 1
        return sum(spent)

    def _solve_by_buckets(self, opener: int, work: int) -> bool:
        """Solve the opener's buckets side by side, largest first. False if one needs more work than this."""
        ledger, lexicon = self.ledger, self.job.position.lexicon
        word = lexicon.guesses[self.job.guesses.words[opener]]
        sizes, wins = self._bucket_sizes(word)
        failed: list[Unit] = []

        def enter(unit: Unit, outcome: Outcome) -> None:
            ledger.enter(unit, outcome)
            if outcome.tree is None:
                failed.append(unit)

        codes = sorted(sizes.keys() - ledger.parts.get(opener, {}), key=lambda code: (-sizes[code], code))
        units = (Unit(opener, ledger.turns, bucket=code, work=work) for code in codes)
        self.crew.run(itertools.takewhile(lambda _: not failed, units), enter, self.tick)
        parts = ledger.parts.get(opener, {})
        branches = {colours_from_code(code, lexicon.length): parts[code] for code in sorted(parts)}
        if not failed:
            tree = Tree(word, wins, branches)
            ledger.reach(opener, tree.total, tree, exact=True)
        elif ledger.tree is not None and ledger.tree.guess == word:
            tree = Tree(word, wins, {**ledger.tree.branches, **branches})
            ledger.reach(opener, tree.total, tree, exact=False)
        return not failed or ledger.lower[opener] == IMPOSSIBLE

    def _bucket_sizes(self, word: str) -> tuple[dict[int, int], bool]:
        """By colour code, and whether the word is a candidate."""
        position = self.job.position
        codes, counts = np.unique(codes_of(position.lexicon, word, position._pool), return_counts=True)
        sizes = dict(zip(codes.tolist(), counts.tolist(), strict=True))
        return sizes, bool(sizes.pop(3**position.lexicon.length - 1, 0))

    def _by_letters(self, openers: list[int]) -> list[int]:
        """Openers that share their commonest tiles side by side, so that each can borrow the last one's ceilings."""
        position = self.job.position
        grid = position.lexicon._grid
        counts = np.bincount(grid[position._pool].ravel(), minlength=len(position.lexicon._alphabet))
        ranks = np.argsort(np.argsort(-counts, kind="stable"))[grid[self.job.guesses.words[openers]]].tolist()
        return [opener for _, opener in sorted(zip((sorted(set(row)) for row in ranks), openers, strict=True))]
