"""The standard streams, closed, cut short or in another locale."""

import errno
import os
import signal
import subprocess
import sys

import pytest

from sussed._ui.cli.terminal import _Pipe

posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX shell or signals")


def test_a_pipe_carries_utf_8_whatever_the_locale(sussed):
    shown = sussed("--lang", "ru", stdin="\ufeffокеан ybbyb\n", PYTHONIOENCODING="cp1252").stdout
    assert "О   К   Е   А   Н   ybbyb" in shown


@posix
@pytest.mark.parametrize(("command", "cause"), [("words >&-", "output is closed"), ("<&-", "input is closed")])
def test_a_closed_stream_gets_one_line(command, cause):
    done = subprocess.run(f'"{sys.executable}" -m sussed {command}', shell=True, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n"), cause in done.stderr) == (2, "", 1, True)


def test_a_reader_that_leaves_changes_neither_the_status_nor_the_quiet():
    command = [sys.executable, "-m", "sussed", "words", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_windows_says_einval_of_a_closed_pipe(tmp_path):
    class Failing:
        encoding = "utf-8"

        def __init__(self, number):
            self.number, self.fileno = number, file.fileno

        def write(self, _):
            raise OSError(self.number, os.strerror(self.number))

    with (tmp_path / "output").open("wb") as file:
        assert _Pipe(Failing(errno.EINVAL)).write("text") == 4
        with pytest.raises(OSError, match="No space"):
            _Pipe(Failing(errno.ENOSPC)).write("text")


@posix
@pytest.mark.parametrize(
    "strategy",
    [
        "interrupt()",  # while a module is imported
        "class Litter:\n    __del__ = lambda self: interrupt()\ndef play(position):\n    Litter()",
    ],
)
def test_ctrl_c_gets_one_line_wherever_it_lands(sussed, tmp_path, strategy):
    source = f"import signal\ninterrupt = lambda: signal.raise_signal({int(signal.SIGINT)})\n{strategy}\n"
    (tmp_path / "own.py").write_text(source, encoding="utf-8")
    assert sussed("suggest", "--strategy", "own:play", status=130).stderr == "Interrupted.\n"
