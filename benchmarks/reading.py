"""The time and peak memory of reading a user's list: python benchmarks/reading.py

Each file is as large as its form allows. The figures are for the whole process of `sussed words`.
"""

import gzip
import itertools
import multiprocessing
import string
import sys
import tempfile
from pathlib import Path

from harness import report, timed

from sussed._files import LARGEST_FILE
from sussed._words.readers.reader import LARGEST_SOURCE
from sussed._words.readers.wordlist import MOST_WORDS


def filled(unit, size=LARGEST_FILE, before="", after="\nкнига\nслово\n"):
    """The unit over and over, and then two words. They are Cyrillic, as that doubles the size of text in Python."""
    room = size - len((before + after).encode())
    return before.encode() + unit.encode() * (room // len(unit.encode())) + after.encode()


def most_words(pattern, before="", after=""):
    words = itertools.islice(map("".join, itertools.product(string.ascii_lowercase, repeat=5)), MOST_WORDS)
    return (before + "".join(map(pattern.format, words)) + after).encode()


FILES = {
    "blank-lines.txt": lambda: filled("\n"),
    "blank-windows-lines.txt": lambda: filled("\r\n"),
    "blank-lines.txt.gz": lambda: gzip.compress(filled("\n")),
    "lines-of-spaces.txt": lambda: filled("   \n"),
    "one-line-of-spaces.txt": lambda: filled(" "),
    "empty-rows.csv": lambda: filled(",,,\n"),
    "one-line-of-commas.csv": lambda: filled(","),
    "comments.txt": lambda: filled("# a note\n"),
    "empty-comments.txt": lambda: filled("#\n"),
    "one-word-repeated.txt": lambda: filled("lemon\n"),
    "one-word-on-long-lines.txt": lambda: filled("lemon " * 40 + "\n"),
    "one-word-on-one-line.txt": lambda: filled("lemon "),
    "runs-of-letters.txt": lambda: filled("lemon" * 2000 + "\n"),
    "blank-lines.json": lambda: filled("\n", before="[", after='"книга"]'),
    "one-word-repeated.json": lambda: filled('"lemon",', before="[", after='"книга"]'),
    "blank-lines.js": lambda: filled("\n", LARGEST_SOURCE, "all = [", '"книга"]'),
    "blank-lines.java": lambda: filled("\n", LARGEST_SOURCE, "String[] all = {", '"книга"}'),
    "one-string.js": lambda: filled("lemon ", LARGEST_SOURCE, 'all = ["', '"]'),
    "most-words.txt": lambda: most_words("{}\n"),
    "most-words.csv": lambda: most_words("{},12\n", before="word,count\n"),
    "most-words.js": lambda: most_words('  "{}",\n', "const all = [\n", "];"),
}


def write(path):
    """This runs in a process of its own, as a command would inherit the peak memory of the one that starts it."""
    path.write_bytes(FILES[path.name]())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or FILES:
            path = Path(folder, name)
            writer = multiprocessing.Process(target=write, args=(path,))
            writer.start()
            writer.join()
            run = timed(sys.executable, "-m", "sussed", "words", "--words", path, most_seconds=60)
            outcome = run.output.splitlines()[1].partition(":")[0] if run.output else "refused"
            report(f"{name}, {path.stat().st_size / (1 << 20):.1f} MB: {outcome}", run)
            path.unlink()
