"""One call of `solve`: the races that its objective needs, and the clock, checkpoint and progress around them."""

import contextlib
import itertools
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from sussed._exact.checkpoint import Checkpoint
from sussed._exact.kernels.state import EXACT, IMPOSSIBLE, LOSSES
from sussed._exact.ledger import Ledger
from sussed._exact.race import Race
from sussed._exact.solution import Ranked, Solution
from sussed._exact.units import Crew, Job
from sussed._progress import Progress, Watcher


class StoppedError(Exception):
    """Time ran out, or the caller asked to stop."""


@dataclass
class Contest:
    job: Job
    crew: Crew
    opener: str | None
    openers: list[int]
    top: int
    watch: Watcher
    deadline: float | None
    stop: threading.Event
    checkpoint: Checkpoint | None
    _ledgers: list[Ledger] = field(default_factory=list)

    def least_total(self, turns: int) -> Solution:
        race = self._race(turns, EXACT)
        with self._stoppable():
            race.run(scout_first=self.deadline is not None)
        lower = race.ledger.lower_bound
        return self._solution(race.ledger, not race.ledger.open(), lower if lower < IMPOSSIBLE else None)

    def least_worst(self, turns: int) -> Solution:
        """Tighten the limit until no tree is left, and then find the least total under the last that had one."""
        best = race = self._race(turns, EXACT)
        least, branches = 1, int((self.job.guesses.parts - self.job.guesses.wins).max())
        while sum(branches**depth for depth in range(least)) < self._games:
            least += 1  # a tree has too few nodes to win every game sooner
        with self._stoppable():
            race.find_any_tree()
            while race.ledger.tree is not None and race.ledger.tree.worst > least:
                best, race = race, self._race(race.ledger.tree.worst - 1, EXACT)
                race.find_any_tree()
            best = best if race.ledger.tree is None else race
            if (tree := best.ledger.tree) is None:
                return self._solution(best.ledger, True, None)
            least = tree.worst
            last = best if best.ledger.turns == least else self._race(least, EXACT)
            last.ledger.reach(best.ledger.leaders[0][1], tree.total, tree, exact=False)
            best = last
            best.run()
            return self._solution(best.ledger, True, least)
        found = [ledger for ledger in self._ledgers if ledger.tree is not None]
        return self._solution(found[-1] if found else best.ledger, False, least)

    def most_wins(self, turns: int) -> Solution:
        race = self._race(turns, LOSSES)
        if turns <= 2:  # a guess wins one game a bucket with the next
            wins = self.job.guesses.wins if turns == 1 else self.job.guesses.parts
            for opener in self.openers:
                race.ledger.reach(opener, self._games - int(wins[opener]), None, exact=True)
        with self._stoppable():
            race.run()
        leaders = race.ledger.leaders
        words = tuple(self._word(opener) for _, opener in leaders)
        return Solution(
            position=self.job.position,
            opener=words[0] if words else self.opener,
            games=self._games,
            proven=not race.ledger.open(),
            wins=self._games - leaders[0][0] if leaders else None,
            openers=words,
        )

    def heed(self, progress: Progress) -> None:
        """Report, and raise StoppedError if it is time. The clock waits for the first round of scouting."""
        self.watch(progress)
        first = self._ledgers[0]
        patient = first.kind == EXACT and first.tree is None and not first.rounds
        if self.stop.is_set() or (self.deadline is not None and time.monotonic() > self.deadline and not patient):
            raise StoppedError

    @property
    def _games(self) -> int:
        return len(self.job.position._pool)

    def _word(self, opener: int) -> str:
        return self.job.position.lexicon.guesses[self.job.guesses.words[opener]]

    def _race(self, turns: int, kind: int) -> Race:
        guesses = self.job.guesses
        floors = np.full(len(guesses.words), IMPOSSIBLE, np.int64)
        floors[self.openers] = 0 if kind == LOSSES else (3 * self._games - guesses.parts - guesses.wins)[self.openers]
        ledger = Ledger(floors, turns, kind, self.top)
        if self.checkpoint:
            self.checkpoint.restore(ledger)
        self._ledgers.append(ledger)
        return Race(self.job, self.crew, ledger, lambda: self._tick(ledger))

    def _tick(self, ledger: Ledger) -> None:
        if self.checkpoint and self.checkpoint.is_due:
            self.checkpoint.save(self._ledgers)
        self.heed(self._progress(ledger))

    def _progress(self, ledger: Ledger) -> Progress:
        with ledger.lock:
            done, total, unit = len(self.openers) - len(ledger.open()), len(self.openers), "openers"
            if self.opener and ledger.kind == EXACT and not done:
                opener = self.openers[0]
                done, total, unit = len(ledger.parts.get(opener, ())), int(self.job.guesses.parts[opener]), "buckets"
        leaders = itertools.chain.from_iterable(each.leaders[:1] for each in reversed(self._ledgers))
        cost, leader = next(leaders, (None, None))
        best = None if leader is None else self._word(leader)
        if ledger.kind == LOSSES:
            wins = None if cost is None else self._games - cost
            return Progress(done, total, unit, best, self._games - ledger.lower_bound, wins)
        return Progress(done, total, unit, best, cost, min(ledger.lower_bound, cost or IMPOSSIBLE))

    @contextlib.contextmanager
    def _stoppable(self) -> Iterator[None]:
        try:
            with contextlib.suppress(StoppedError):
                yield
        finally:
            if self.checkpoint:
                self.checkpoint.save(self._ledgers)

    def _solution(self, ledger: Ledger, proven: bool, lower_bound: int | None) -> Solution:
        with ledger.lock:
            tree, top = ledger.tree, tuple(Ranked(self._word(opener), total) for total, opener in ledger.leaders)
        return Solution(
            position=self.job.position,
            opener=tree.guess if tree else self.opener,
            games=self._games,
            total=tree.total if tree else None,
            worst=tree.worst if tree else None,
            proven=proven,
            lower_bound=lower_bound,
            tree=tree,
            openers=tuple(opener for opener, _ in top),
            top=top,
        )
