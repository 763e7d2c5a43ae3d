import contextlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from player import PATIENCE, Player
from playwright.sync_api import Error, expect, sync_playwright
from static_host import StaticHost


def pytest_generate_tests(metafunc):
    """A test of the page runs against `sussed serve` and against the built site, unless a mark names one of them."""
    if "backend" not in metafunc.fixturenames:
        return
    marks = {mark.name for mark in metafunc.definition.iter_markers()}
    pace = pytest.mark.slow if marks & {"site_only", "site_in_ci"} else pytest.mark.long
    backends = []
    if "site_only" not in marks:
        backends.append("served")
    if "served_only" not in marks:
        backends.append(pytest.param("site", marks=pace))
    metafunc.parametrize("backend", backends)


@pytest.fixture
def host():
    """Serves the folder that SUSSED_SITE names."""
    if "SUSSED_SITE" not in os.environ:
        pytest.skip("set SUSSED_SITE to a folder that tools/build_site.py wrote")
    with StaticHost(Path(os.environ["SUSSED_SITE"])) as serving:
        yield serving


@pytest.fixture
def home(request, backend):
    """The page's address."""
    return request.getfixturevalue("server") if backend == "served" else request.getfixturevalue("host").address


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """The real command's address."""
    log = tmp_path_factory.mktemp("server") / "log"
    command = [sys.executable, "-m", "sussed", "serve", "--port", "0", "--no-browser", "--json"]
    with log.open("wb") as errors, subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors) as process:
        try:
            yield json.loads(process.stdout.readline())["url"]
        finally:
            process.kill()
    assert b"Traceback" not in log.read_bytes(), log.read_text(encoding="utf-8")


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server, timeout=PATIENCE, trust_env=False) as session:
        yield session


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)
        try:
            launched = playwright.chromium.launch(executable_path=path)
        except Error:
            if os.environ.get("SUSSED_REQUIRE_BROWSER"):
                raise
            pytest.skip("there is no Chromium: put one on PATH, or run `playwright install chromium`")
        with contextlib.closing(launched):
            yield launched


@pytest.fixture
def new_player(browser, home):
    """Makes a person with a browser of their own. It must raise no script error and load nothing from elsewhere."""
    expect.set_options(timeout=PATIENCE * 1000)
    faults = []

    def make(width=1200, height=800, has_touch=False, **options):
        viewport = {"width": width, "height": height}
        device = {"viewport": viewport, "has_touch": has_touch, "is_mobile": has_touch}
        page = contexts.enter_context(browser.new_context(base_url=home, **device, **options)).new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url.startswith((home, "blob:")) or faults.append(request.url))
        return Player(page, has_touch)

    with contextlib.ExitStack() as contexts:
        yield make
    assert not faults


@pytest.fixture
def desk(new_player):
    """With a keyboard and a mouse."""
    return new_player()


@pytest.fixture
def phone(new_player):
    return new_player(360, 640, has_touch=True)
