import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from compiling import compile_large_kernels
from hypothesis import HealthCheck, settings

from sussed import Lexicon, Position
from sussed._sentences import locale

settings.register_profile("sussed", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("sussed")

# A shell makes its background jobs ignore Ctrl-C. The tests of Ctrl-C, and their processes, would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# The tests start hundreds of processes, and none should have to compile the Python sources again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# On a terminal, sussed would speak the language of whoever runs the tests.
os.environ["LANGUAGE"] = "en"

REFERENCE = Path(__file__).parents[2] / "shared" / "data"


def pytest_xdist_setupnodes(config, specs):
    """Only for the whole suite, as a few chosen tests may need none of them."""
    if config.args_source == pytest.Config.ArgsSource.TESTPATHS and not config.option.keyword:
        compile_large_kernels(len(specs))


@pytest.fixture(autouse=True)
def state(tmp_path, monkeypatch):
    """No test sees or changes the user's saved games."""
    monkeypatch.setenv("SUSSED_STATE_DIR", str(tmp_path / "state"))
    return tmp_path / "state"


@pytest.fixture(autouse=True)
def speak():
    """Sets the locale, for one test."""
    yield locale.speak
    locale.speak(locale.ENGLISH)


@pytest.fixture(autouse=True)
def time_for_a_first_tree(monkeypatch):
    """However busy the machine is, a search with no seconds finds one."""
    monkeypatch.setattr("sussed._exact.solver._SECONDS_FOR_A_FIRST_TREE", 120)


@pytest.fixture(scope="session")
def reference():
    if not REFERENCE.is_dir():
        pytest.skip("the published reference data is not in ../shared/data")
    return REFERENCE


@pytest.fixture(scope="session")
def original():
    return Position(Lexicon.load("en-original"))


@pytest.fixture(scope="session")
def english():
    return Position(Lexicon.load("en"))


@pytest.fixture(scope="session")
def middling(original):
    """Real words: too many for brute force, and few enough to solve in a moment."""
    return Position(Lexicon(original.candidates[::8], original.legal[::20]))


@pytest.fixture
def sussed(tmp_path):
    """Runs the real command in a new process, in an empty folder."""

    def run(*arguments, stdin="", status=0, **environment):
        result = subprocess.run(
            [sys.executable, "-m", "sussed", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            cwd=tmp_path,
            env={**os.environ, "PYTHONIOENCODING": "utf-8", "COLUMNS": "100", "FORCE_COLOR": "", **environment},
        )
        assert "Traceback" not in result.stderr, result.stderr
        assert result.returncode == status, result.stdout + result.stderr
        if "--json" in arguments and status != 2:
            result.json = json.loads(result.stdout)
        return result

    return run
