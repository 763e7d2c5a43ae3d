"""Break each pruning rule in turn, and see that a test fails: python tools/check_pruning.py [TEXT]

Each break is made in a copy of the package, and makes the search wrong, not merely slower. The pinned node count would
catch nearly any change, so it is left out. TEXT picks the breaks whose names hold it.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
TESTS = [f"test_{name}.py" for name in ("ceilings", "no_tree", "weighted", "pruning", "openers", "solve")]
TESTS += ["../kernels/test_kernels.py"]


class Break(NamedTuple):
    name: str
    sound: str
    broken: str


# By file, under src/sussed/_exact.
BREAKS = {
    "kernels/objectives.py": [
        Break("size: a depth has more nodes", "nodes *= branches", "nodes *= max(1, branches - 1)"),
        Break("gain: the bound on a total", "members, gain - 1) +", "members, gain - 2) +"),
        Break("crowding: how many are won sooner", "largest - 1 - branches", "largest + 3 - branches"),
        Break("crowding: by the lightest mass", "members, len(members) - 1)\n\n", "members, 0)\n\n"),
        Break("gain: losses need two turns", "LOSSES and turns <= 2:", "LOSSES and turns <= 3:"),
        Break("gain: the cutoff's least", "return excess + 2", "return excess + 3"),
        Break("gain: the cutoff's least, with masses", "            return gain\n", "            return gain + 1\n"),
        Break("useful gain: only with two turns", "LOSSES and turns == 2:", "LOSSES and turns <= 3:"),
        Break("candidates: no loss if they fit the turns", "or size <= turns:", "or size <= turns + 1:"),
        Break("candidates: a confused pair needs three turns", "largest == 1 or turns > 2", "True"),
        Break("candidates: only pairs are exact", "if largest <= 2 else", "if largest <= 3 else"),
        Break("candidates: a safe one leaves turns enough", "guess) < turns:", "guess) <= turns:"),
    ],
    "kernels/families.py": [
        Break("families: their capacity", "(buckets - 1) + 1", "(buckets - 1)"),
        Break("families: one odd place", "odd_places <= 1", "odd_places <= 2"),
    ],
    "kernels/state.py": [
        Break("key: the turns", "question, turns, len(members)", "question, 0, len(members)"),
        Break("key: the clues", "return MEMBERS + len(members) + clues", "return MEMBERS + len(members)"),
    ],
    "kernels/search.py": [
        Break("turns: a fixed opener may remove none", "len(node.members) + 1)", "len(node.members))"),
        Break("key: the objective", "objective) + objective", "objective)"),
        Break("key: scouts are kept apart", "OBJECTIVES * _breadth(search, node, objective) + ", ""),
        Break("cache: a cut search runs again", "state.TWO_LEVELS if best < budget else state.ONE_LEVEL", "effort"),
        Break("cache: a halt stores nothing", "return known, NO_GUESS  # and", "best = IMPOSSIBLE  # and"),
        Break("untried guesses bound the node", "if gain >= useful and untried < best:", "if False:"),
        Break("branches: from the first gain only", "if is_first:  # no guess", "if True:  # no guess"),
        Break("a large set's quick bound", "effort > state.ONE_LEVEL or len(members) <=", "len(members) <="),
        Break("families: a guess peels enough off", "size + 1 - most_left", "size + 2 - most_left"),
        Break("having a tree settles no total", " and this_pass != state.HAS_TREE", ""),
    ],
    "kernels/batch.py": [
        Break("batch: a candidate gains one", "get(seen, first + tables.winning)", "splat(seen, 0)"),
        Break("batch: every code is counted", "count = (len(codes) + 1) // 2", "count = len(codes) // 3"),
        Break("batch: the carries", "(one & other) | (total & (one ^ other))", "one & other"),
    ],
    "kernels/passes.py": [
        Break("a bucket's budget", "buckets[bucket, BOUND] + shortfall", "shortfall"),
        Break(
            "a tiny bucket costs what its candidate does",
            "bound, reply = bound_at_sight(",
            "_, reply = bound_at_sight(",
        ),
        Break("a pair is settled only with two turns", "size > min(2, turns)", "size > 2"),
        Break("an unfinished split settles nothing", "return UNFINISHED, total", "return 0, total"),
    ],
    "kernels/sweep.py": [
        Break("inherited ceilings", "blocks[row - 1, PEAK, block]", "blocks[row - 1, PEAK, block] // 2"),
        Break("crowding: a guess's own largest bucket", "gain, rows[1, lane]", "gain, len(members)"),
        Break("a vector that can tie is swept", "PEAK, block] < gain:", "PEAK, block] <= gain:"),
        Break("a candidate gains one, in a packed sweep", "rows[0, lane] + _is", "rows[0, lane] + 0 * _is"),
        Break("like guesses: they bind as much", "binding_as_much[block] &= fact[block]", "pass"),
        Break("like guesses: they keep all together", "index < len(stuck)", "index < len(stuck) - 1"),
    ],
    "kernels/neighbours.py": [
        Break("borrowing: members outside", "UNKNOWN, outside + (", "UNKNOWN, ("),
        Break("borrowing: being one of them", " + (outside > 0)", ""),
        Break("borrowing: the lender's clues", " and _is_subset(", " or _is_subset("),
        Break("borrowing: a full byte is unknown", "ceilings[block] < UNKNOWN", "ceilings[block] <= UNKNOWN"),
    ],
    "kernels/cache.py": [
        Break("cache: the whole key is compared", "if same == len(key):", "if True:"),
        Break("lending: a byte saturates", "min(peaks[block], UNKNOWN)", "peaks[block]"),
    ],
    "tables.py": [
        Break("an opener's floor", "np.maximum(0, bounds)", "np.maximum(0, bounds) + 1"),
        *(
            Break(f"legality: {kind}", f"Kind.{kind}: legality.{kind},", f"Kind.{kind}: 0,")
            for kind in ("AT", "NOT_AT", "AT_LEAST", "AT_MOST")
        ),
    ],
    "cores.py": [
        Break("cores: all its members are present", "].all(axis=1)]", "].any(axis=1)]"),
        Break("cores: a guess keeps it whole", "]).all(axis=0)", "]).any(axis=0)"),
    ],
    "units.py": [
        Break("rations: no verdict is no refutation", "waiting.append((bucket, _GROWTH * ration))", "return True"),
        Break("cores: only with four turns", "unit.turns != 4", "unit.turns < 4"),
    ],
    "openers.py": [
        Break("a scout's bound is not used", "unit.breadth == EXACT", "True"),
        Break("an opener may win a tie", "cost + wins_a_tie", "cost"),
    ],
}


def first_failure(file: str, change: Break, cache: str) -> str | None:
    """The test that fails with this break, or None if all pass."""
    with tempfile.TemporaryDirectory() as folder:
        package = shutil.copytree(ROOT / "src" / "sussed", Path(folder, "sussed"))
        path = package / "_exact" / file
        path.write_text(path.read_text(encoding="utf-8").replace(change.sound, change.broken), encoding="utf-8")
        chosen = ["-m", "not long", "-k", "not node_count", *TESTS]
        command = [sys.executable, "-m", "pytest", "-n0", "-xq", "--tb=no", *chosen]
        environment = os.environ | {"PYTHONPATH": folder, "NUMBA_CACHE_DIR": cache}
        done = subprocess.run(
            command, cwd=ROOT / "tests" / "exact", env=environment, capture_output=True, text=True, timeout=600
        )
    failed = re.search(r"^FAILED \S*?::(\w+)", done.stdout, re.MULTILINE)
    return failed[1] if failed else None


def is_caught(file: str, change: Break, cache: str) -> bool:
    failure = first_failure(file, change, cache)
    print(f"{change.name:50} {failure or 'NO TEST FAILS'}", flush=True)
    return failure is not None


if __name__ == "__main__":
    wanted = "".join(sys.argv[1:])
    chosen = [(file, change) for file, changes in BREAKS.items() for change in changes if wanted in change.name]
    with tempfile.TemporaryDirectory() as cache, ThreadPoolExecutor(os.cpu_count()) as pool:
        caught = list(pool.map(lambda pair: is_caught(*pair, cache), chosen))
    print(f"{sum(caught)} of {len(caught)} breaks were caught")
    sys.exit(not all(caught))
