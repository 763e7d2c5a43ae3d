"""What the site's build refuses. The build itself runs in .ci/run, and tests/web tests what it wrote."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[1] / "tools" / "build_site.py"


def refusal(folder, **environment):
    result = subprocess.run(
        [sys.executable, SCRIPT, folder], capture_output=True, text=True, env=os.environ | environment
    )
    assert result.returncode == 1 and "Traceback" not in result.stderr, result.stderr
    return result.stderr


def test_missing_tools_are_named_with_how_to_install_them(tmp_path):
    message = refusal(tmp_path / "site", PATH=str(tmp_path))
    assert "apt install nodejs npm" in message and "apt install lld" in message
    assert not (tmp_path / "site").exists()


@pytest.mark.skipif(not all(map(shutil.which, ("npm", "wasm-ld"))), reason="the build would first ask for its tools")
def test_somebody_elses_files_are_never_replaced(tmp_path):
    (tmp_path / "index.html").write_text("mine", encoding="utf-8")
    assert "no earlier build" in refusal(tmp_path)
    assert "is a file" in refusal(tmp_path / "index.html")
    assert (tmp_path / "index.html").read_text(encoding="utf-8") == "mine"
