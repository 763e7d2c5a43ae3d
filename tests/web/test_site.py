"""What only the page that needs no server does: loading, long work in a worker, offline use and new versions."""

import itertools
import json
import re
import shutil
import string

import pytest
from player import PATIENCE
from playwright.sync_api import expect

pytestmark = pytest.mark.site_only

INTERPRETER = ".wasm"
CACHED_URLS = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(each => each.url)"


def wait_until_offline_ready(player):
    player.sees("#offline", "works offline")


def is_cached(player, name):
    return any(name in url for url in player.page.evaluate(CACHED_URLS))


def go_offline(player, host):
    host.failing = {"": None}
    player.page.context.set_offline(True)


def test_what_is_entered_while_the_solver_loads_is_kept_and_a_failed_download_is_retried(phone, host):
    host.held, host.failing = INTERPRETER, {INTERPRETER: 503}
    phone.open()
    assert phone.best[0] == "crate"
    phone.tap_keys("CRANE")
    phone.press("Enter")
    phone.colour(1, "bbybg")
    phone.sees("#status", "Downloading")
    expect(phone.page.get_by_role("progressbar", name="Loading")).to_be_visible()
    phone.type("lambs\n")
    expect(phone.page.locator("#best, #suggestions")).to_have_count(0)  # the opening advice no longer holds
    phone.type("bgbbbwai")

    host.release.set()
    phone.sees("#status.fault", "A download failed")
    assert phone.board() == ["crane:bbybg", "lambs:bgbbb"]
    host.failing = {}
    phone.press("Try again")
    assert (phone.summary[:13], phone.rows) == ("8 answers fit", ["crane:bbybg", "lambs:bgbbb"])
    expect(phone.page.locator("#word")).to_have_value("wai")
    expect(phone.page.get_by_role("progressbar")).to_have_count(0)


def test_a_game_is_won_offline_in_the_languages_that_were_chosen(desk, host):
    desk.open()
    wait_until_offline_ready(desk)
    assert sum(INTERPRETER in path for path in host.asked) == 1
    assert is_cached(desk, "snapshot")  # which the later visits below start from
    assert not host.was_asked_for("/de/")
    desk.choose("Language", "Deutsch")
    desk.type("tiere\nbbbbb")
    desk.wait()
    assert host.was_asked_for("/de/5.") and not host.was_asked_for("/de/6.")
    assert not host.was_asked_for("tiere")

    go_offline(desk, host)
    desk.open("/?row=crane:bbybg")
    desk.reload()
    assert desk.play_out("waive").endswith(": waive.")
    desk.press_again("Review this game")
    desk.sees("#grades", "Solved in")
    desk.press("Solve")
    desk.choose("Language", "Deutsch")
    desk.type("tiere\nbbbbb")
    assert desk.best and desk.rows == ["tiere:bbbbb"]
    desk.choose("Language", "Nederlands")
    desk.sees("#status.fault", "this word list is not on your device")
    desk.sees("#status button", "Undo")
    desk.sees("#lang-problem", "You are offline")
    assert desk.stored["options"] == '"?lang=de"'
    host.failing = {}
    desk.page.context.set_offline(False)
    desk.press("Try again")
    assert desk.best and desk.stored["options"] == '"?lang=nl"'

    go_offline(desk, host)
    desk.add_file("two.txt", b"appel\nmango")
    desk.sees("#uploaded", "what reads your own files is not on your device yet")


def test_the_host_sees_a_game_only_if_its_link_has_it_after_a_question_mark_and_then_once(desk, host):
    desk.open("/?row=crane:bbybg")
    wait_until_offline_ready(desk)
    assert [path for path in host.asked if "crane" in path] == host.asked[:1]
    assert desk.page.url == f"{host.address}#row=crane:bbybg"
    assert not any("crane" in referer for referer in host.referers)


def next_version(folder, target):
    """A copy of the site in which the script and the English list have changed. Returns their old and new names."""
    shutil.copytree(folder, target, copy_function=shutil.copy)
    [script], [words] = target.glob("files/main.*"), target.glob("files/data/en/5.*")
    script.write_bytes(script.read_bytes().replace(b"a Wordle solver", b"the next version"))
    names = {path.name: re.sub(r"[0-9a-f]{12}", "0" * 12, path.name) for path in (script, words)}
    for path in (script, words):
        path.rename(path.with_name(names[path.name]))
    for path in (target / "index.html", target / "service-worker.js"):
        text = re.sub(r'("version": ?")\w+', r"\1next-version", path.read_text(encoding="utf-8"))
        for old, new in names.items():
            text = text.replace(old, new)
        path.write_text(text, encoding="utf-8")
    return names


def look_for_a_new_version(player):
    """As the browser does after a visit. Returns how the new service worker ended."""
    return player.page.evaluate("""async () => {
        const { installing: worker } = await (await navigator.serviceWorker.ready).update();
        while (!["activated", "redundant"].includes(worker.state)) await new Promise((go) => setTimeout(go, 20));
        return worker.state;
    }""")


def test_a_new_version_replaces_the_old_one_whole_and_the_game_goes_on(desk, host, tmp_path):
    desk.open("/?row=crane:bbybg")
    wait_until_offline_ready(desk)
    desk.type("lam")
    names = next_version(host.folder, tmp_path / "next")
    host.folder, host.asked, host.failing = tmp_path / "next", [], {"/main.": 503}
    assert look_for_a_new_version(desk) == "redundant"
    host.failing = {}
    assert look_for_a_new_version(desk) == "activated"
    assert not host.was_asked_for(INTERPRETER)
    assert all(is_cached(desk, old) for old in names)  # the open tab may need them

    go_offline(desk, host)
    desk.reload()
    desk.sees("h1", "the next version")
    desk.type("bs\nbgbbb")
    assert (desk.summary[:13], desk.rows) == ("8 answers fit", ["crane:bbybg", "lambs:bgbbb"])
    for _ in range(20 * PATIENCE):
        if not (left := [old for old in names if is_cached(desk, old)]):
            break
        desk.page.wait_for_timeout(50)
    assert not left


@pytest.mark.long
def test_a_list_that_a_new_version_took_away_offers_that_version(desk, host, tmp_path):
    desk.open("/?lang=en-original")
    wait_until_offline_ready(desk)
    next_version(host.folder, tmp_path / "next")
    host.folder = tmp_path / "next"
    desk.choose("Language", "English")
    desk.type("crane\nbbybg")
    desk.sees("#status.fault", "new version")
    desk.press("Reload")
    desk.sees("h1", "the next version")
    desk.sees("#summary", "57 answers fit")


def test_long_work_shows_progress_lets_play_go_on_and_stops_when_cancelled(desk):
    desk.open("/?view=explore")
    wait_until_offline_ready(desk)  # the everyday worker has then started, so the next one is for the long work
    desk.choose("Games", "Every answer")
    with desk.page.expect_worker() as long_worker:
        desk.press("Compare")
    desk.sees("#comparison", " games.")
    assert not desk.page.evaluate("crossOriginIsolated")
    desk.press("Solve")
    desk.type("crane\nbbybg")
    assert desk.summary.startswith("57 answers fit")
    desk.press("Explore")
    with long_worker.value.expect_event("close"):
        desk.press("Cancel")

    # The next worker must be given this too, and the bundled lists by which its code page is chosen.
    desk.add_file("three.txt", "книга\nкошка\nмышка".encode("windows-1251"))
    desk.sees("#uploaded", "3 words")
    desk.write_in("Opener", "кошка\n")
    desk.sees("#totals", "5 guesses over 3 answers")


@pytest.mark.long
def test_work_too_large_for_the_browser_is_named_and_play_goes_on(desk):
    words = itertools.islice(itertools.product(string.ascii_lowercase[:9], repeat=5), 32_500)
    desk.open("/?strategy=within-three")
    [worker] = desk.page.workers  # this work fits in its 1 GB, so let it have no more memory than it has now
    worker.evaluate("() => { WebAssembly.Memory.prototype.grow = () => { throw new RangeError('out of memory') } }")
    desk.add_file("many.txt", "\n".join(map("".join, words)).encode())
    desk.sees("#uploaded .failed", "needs more memory than the browser has")
    desk.add_file("two.txt", b"apple\nlemon")
    desk.sees("#summary", "2 possible answers")


@pytest.mark.parametrize("script", ["delete window.WebAssembly", "WebAssembly.validate = () => false"])
def test_a_browser_that_lacks_a_feature_is_told_so_and_downloads_nothing(desk, host, script):
    desk.page.add_init_script(script)
    desk.open()
    desk.sees("#status.fault", "This browser cannot run the solver")
    assert not host.was_asked_for(INTERPRETER)


def test_it_can_be_installed_and_names_its_licences(desk, host):
    desk.open()
    browser = desk.page.context.new_cdp_session(desk.page)
    manifest = browser.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], host.address)
    assert json.loads(manifest["data"])["display"] == "standalone"
    for icon in json.loads(manifest["data"])["icons"]:
        assert desk.page.request.get(icon["src"]).body().startswith(b"\x89PNG")
    desk.press("Licences")
    for name in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "NumPy Developers",
        "wcwidth",
        "Word lists: fa",
    ):
        desk.sees("body", name)
