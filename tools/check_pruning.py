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
TESTS = ["test_ceilings.py", "test_pruning.py", "test_openers.py", "test_solve.py", "../kernels/test_kernels.py"]


class Break(NamedTuple):
    name: str
    sound: str
    broken: str


# By file, under src/sussed/_exact.
BREAKS = {
    "kernels/objectives.py": [
        Break("size: a depth has more nodes", "nodes *= branches", "nodes *= max(1, branches - 1)"),
        Break("gain: the bound on a total", "return 3 * size - gain ", "return 3 * size - gain + 1 "),
        Break("gain: losses need two turns", "gain if turns <= 2 else", "gain if turns <= 3 else"),
        Break("useful gain: only with two turns", "TOTAL and turns == 2:", "TOTAL and turns <= 3:"),
        Break("candidates: no loss if they fit the turns", "or size <= turns:", "or size <= turns + 1:"),
        Break("candidates: a confused pair needs three turns", " and turns > 2 else 0", " else 0"),
        Break("candidates: only one pair", "tolerated = 1 if", "tolerated = 2 if"),
    ],
    "kernels/search.py": [
        Break("turns: a fixed opener may remove none", "size if may_choose else size + 1", "size"),
        Break("key: the turns", "question, turns, len(members)", "question, 0, len(members)"),
        Break("key: the objective", "* meter[BREADTH] + objective", "* meter[BREADTH]"),
        Break("key: scouts are kept apart", "OBJECTIVES * meter[BREADTH] + ", ""),
        Break("key: the clues", "return MEMBERS + len(members) + clues", "return MEMBERS + len(members)"),
        Break("cache: a cut search runs again", "min(effort, FULL - 1)", "effort"),
        Break("cache: a halt stores nothing", "return known, NO_GUESS  # and", "cost = IMPOSSIBLE; break  # and"),
        Break("untried guesses bound the node", "if gain >= useful and untried < best:", "if False:"),
        Break("the cutoff's least gain", "- cutoff + 1", "- cutoff + 2"),
        Break("branches: from the first gain only", "            if is_first:\n", "            if True:\n"),
        Break("a large set's quick bound", "effort == ONE_LEVEL and size > _MANY", "size > _MANY"),
        Break("a bucket's budget", "cutoff - all_else", "cutoff - cost"),
    ],
    "kernels/splitting.py": [Break("only buckets of two need no search", "if size > 2:", "if size > 3:")],
    "kernels/sweep.py": [
        Break(
            "inherited ceilings",
            "sweeps.blocks[parent_row, PEAK, block]",
            "sweeps.blocks[parent_row, PEAK, block] // 2",
        ),
        Break("a vector that can tie is swept", "PEAK, block] < gain:", "PEAK, block] <= gain:"),
        Break("a candidate gains one, in a packed sweep", "rows[0, lane] + (", "rows[0, lane] + 0 * ("),
    ],
    "kernels/neighbours.py": [
        Break("borrowing: members outside", "theirs[block] + outside + (", "theirs[block] + ("),
        Break("borrowing: being one of them", " + (outside > 0)", ""),
        Break("borrowing: the lender's clues", " and _is_subset(", " or _is_subset("),
        Break("borrowing: a full byte is unknown", "ceilings[block] < _UNKNOWN", "ceilings[block] <= _UNKNOWN"),
        Break("lending: a byte saturates", "min(peaks[block], _UNKNOWN)", "peaks[block]"),
    ],
    "kernels/cache.py": [Break("cache: the whole key is compared", "if same == len(key):", "if True:")],
    "tables.py": [
        Break(f"legality: {kind}", f"Kind.{kind}: legality.{kind},", f"Kind.{kind}: 0,")
        for kind in ("AT", "NOT_AT", "AT_LEAST", "AT_MOST")
    ],
    "cores.py": [
        Break("cores: all its members are present", "].all(axis=1)]", "].any(axis=1)]"),
        Break("cores: a guess keeps it whole", "]).all(axis=0)", "]).any(axis=0)"),
    ],
    "units.py": [Break("cores: only with four turns", "unit.turns != 4", "unit.turns < 4")],
    "openers.py": [
        Break("a scout's bound is not used", "unit.breadth == EXACT", "True"),
        Break("an opener may win a tie", "cost + wins_a_tie", "cost"),
    ],
    "solver.py": [Break("an opener's floor", "np.maximum(0, by_gain)", "np.maximum(0, by_gain + 1)")],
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
