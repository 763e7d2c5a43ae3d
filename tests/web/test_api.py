import asyncio
import base64
import contextlib
import mimetypes
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
import schemathesis
from fastapi import HTTPException
from hypothesis import given, settings, strategies as st
from player import PATIENCE
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance
from screenshots import Screenshot

from sussed import InputError, Lexicon
from sussed._results import Progress
from sussed._service.lists import ListStore
from sussed._service.service import GameRequest
from sussed._ui.web.api import WorkQueues
from sussed._ui.web.server import create_app

LOCAL = {"Host": "localhost"}
SCHEMA = schemathesis.openapi.from_asgi("/openapi.json", create_app(most_seconds=0.05), headers=LOCAL)


def upload(words, **options):
    return {"content": base64.b64encode("\n".join(words).encode()).decode(), **options}


# Schemathesis's own `parametrize` gives every route's test one name, and xdist then runs only one of them.
@pytest.mark.slow
@pytest.mark.parametrize("operation", [each.ok() for each in SCHEMA.get_all_operations()], ids=lambda each: each.label)
@settings(max_examples=15)
@given(data=st.data())
def test_no_request_breaks_the_server(operation, data):
    case = data.draw(st.one_of([operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]))
    checks = [not_a_server_error, response_schema_conformance]
    response = case.call_and_validate(headers=LOCAL, checks=checks, timeout=PATIENCE)
    assert "does not answer to the host" not in response.text


@pytest.mark.parametrize(
    ("route", "body", "command"),
    [
        ("suggest", {"lang": "en", "rows": ["crane:bbybg"]}, "crane:bbybg"),
        ("suggest", {"rows": ["salet:bbyyy", "title:byyyg"], "hard": True}, "salet:bbyyy title:byyyg --hard"),
        ("review", {"guesses": ["crane", "float"]}, "crane float"),
        (
            "suggest",
            {"pattern": ".a.e.", "with": "t", "without": "r", "date": "2026-02-01", "rate": ["crane"]},
            "--pattern .a.e. --with t --without r --date 2026-02-01 --rate crane",
        ),
        ("letters", {"rows": ["crane:bbybg"]}, "crane:bbybg"),
        ("review", {"rows": ["crane:bbybb"], "guesses": ["float"]}, "crane float"),
        ("review", {"guesses": ["crane", "float"], "answer": "crane,float"}, "crane float --answer crane,float"),
        ("review", {"answer": "float", "share": "🟩🟩⬛⬛⬛"}, "--answer float --share 🟩🟩⬛⬛⬛"),
        ("history", {"games": []}, ""),
        ("score", {"guess": "geese", "answer": "those"}, "geese those"),
        ("solve", {"rows": ["crane:bbybg"], "top": 2}, "crane:bbybg --top 2"),
        ("table", {"opener": "crane", "strategy": "positional"}, "crane --strategy positional"),
        ("difficulty", {"words": ["watch"], "openers": ["crane"]}, "watch --opener crane"),
        ("openers", {"words": ["crane"], "lang": "en-original"}, "crane --lang en-original"),
    ],
)
def test_a_route_returns_what_its_command_does(client, sussed, route, body, command):
    printed = sussed(route, *command.split(), "--json", status=int("title" in command)).json
    assert client.post(f"/api/{route}", json=body).json() == printed


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("suggest", {"rows": ["crane:bbqbg"]}, 400, "row 1: tile 3"),
        ("suggest", {"lang": "rules.toml"}, 422, "lang"),
        ("suggest", {"strategy": "os:getcwd"}, 422, "strategy"),
        ("suggest", {"words": "README.md"}, 422, "words"),
        ("solve", {"scheduler": "tcp://127.0.0.1:1"}, 422, "scheduler"),
        ("suggest", {"rows": ["crane:bbbbb"] * 61}, 422, "rows: there may be 60 at most, and there are 61"),
        ("suggest", {"rows": ["x" * 100_000]}, 413, "larger than"),
        ("suggest", {"own_list": "gone"}, 400, "add the file again"),
        ("suggest", {"lang": "cy"}, 400, "the own_list option"),
        ("nowhere", {}, 404, "Not Found"),
        ("languages", {}, 405, "Not Allowed"),
        ("picture", {}, 400, "give either content, or pixels"),
        ("picture", upload(["crane"]), 400, "not a picture"),
        ("picture", {"pixels": "AAAA", "width": 2}, 400, "whole lines"),
        ("picture", {"pixels": "AAAA", "width": 1}, 400, "no board"),
        ("history", {"gmaes": []}, 400, "give either games"),
        ("history", upload(["crane"]), 400, "not a history"),
        ("lists", {"content": "not base 64"}, 400, "base 64"),
        ("lists", upload([" "]), 400, "your list: it holds no words"),
        ("lists", upload(['{"a": ["cat"], "b": ["dog"]}']), 400, "choose one with the column option"),
        ("lists", upload(["abc"], encoding="rot13"), 400, "rot13"),
    ],
)
def test_bad_requests_name_the_cause(client, route, body, status, cause):
    response = client.post(f"/api/{route}", json=body)
    assert (response.status_code, cause in response.json()["detail"]) == (status, True), response.text
    assert response.json().keys() == {"detail", "cause", "code", "facts"}


def test_a_picture_is_read_from_its_file_or_its_pixels(client, tmp_path):
    shot = Screenshot(Lexicon.load("en"), ["crane:bbybg"])
    content, pixels = shot.save(tmp_path / "game.png").read_bytes(), shot.image.tobytes()
    for body in (
        {"content": base64.b64encode(content).decode()},
        {"pixels": base64.b64encode(pixels).decode(), "width": shot.image.width},
    ):
        assert client.post("/api/picture", json=body).json() == {
            "rows": ["crane:bbybg"],
            "doubts": [],
            "length": 5,
            "boards": 1,
        }


def test_a_word_that_breaks_the_mode_is_taken_only_if_lenient(client):
    asked = {"rows": ["crane:bbybg"], "hard": True, "word": "moist"}
    strict, lenient = (client.post("/api/typed", json=asked | {"lenient": each}).json() for each in (False, True))
    assert (strict["word"], lenient["word"], lenient["problem"]) == (None, "moist", strict["problem"])


def test_a_refusal_has_the_errors_code_and_facts(client):
    refusal = client.post("/api/suggest", json={"rows": ["crane:bbqbg"]}).json()
    assert (refusal["code"], refusal["facts"]) == ("bad_colours", {"row": 1, "tile": 3})
    assert client.post("/api/suggest", json={"top": 0}).json()["facts"] == {"option": "top"}
    damaged = client.post("/api/suggest", content="{", headers={"Content-Type": "application/json"}).json()
    assert damaged["detail"] == "body: JSON decode error"


def test_a_refusals_cause_names_no_field_or_option(client):
    foreign = client.post("/api/suggest", json={"rows": ["слово:bbbbb"]}).json()
    assert foreign["detail"] == foreign["cause"] + "; try the lang option ru"
    too_many = client.post("/api/suggest", json={"rows": ["crane:bbbbb"] * 61}).json()
    assert too_many["detail"] == "rows: " + too_many["cause"]
    slip = client.post("/api/suggest", json={"past": ["mois"]}).json()
    assert slip["detail"] == "past: " + slip["cause"]


def test_buckets_are_the_librarys_with_the_largest_first(client, english):
    reply = client.post("/api/buckets", json={"word": "LAMBS", "rows": ["crane:ggggg,bbybg"]}).json()
    [split], expected = reply["boards"], english.after("crane", "bbybg").buckets("lambs")
    assert {each["colours"]: set(each["words"]) for each in split["buckets"]} == {
        colours: set(words) for colours, words in expected.items()
    }
    assert [each["size"] for each in split["buckets"]] == sorted(map(len, expected.values()), reverse=True)
    assert split["board"] == 2


def test_a_tree_claims_only_what_was_proven(client):
    def tree(words, options, **asked):
        name = client.post("/api/lists", json=upload(words, **options)).json()["own_list"]
        found = client.post("/api/tree", json={"own_list": name, **asked}).json()
        return found["total"], found["proven"]

    words = ["batch", "catch", "match", "patch", "champ"]
    assert tree(words, {}) == (9, "optimal")
    assert tree(words, {}, opener="batch") == (12, "with_opener")
    assert tree(words, {}, strategy="entropy") == (9, None)
    assert tree([f"{word},{7 * at + 3}" for at, word in enumerate(words)], {"weights": True})[1] is None


def test_an_evaluation_has_its_opener_and_weighted_mean(client):
    name = client.post("/api/lists", json=upload(["apple,9", "lemon,3"], weights=True)).json()["own_list"]
    found = client.post("/api/evaluate", json={"own_list": name}).json()
    assert (found["opener"], found["mean"], found["weighted_mean"]) == ("apple", 1.5, 1.25)


def test_the_page_is_styled_whatever_the_system_says_of_css():
    mimetypes.add_type("text/plain", ".css")
    create_app()
    assert mimetypes.guess_type("page.css")[0] == "text/css"


def test_quick_work_too_stops_when_its_client_leaves():
    class Gone:
        async def is_disconnected(self):
            return True

    def endless(watch):
        try:
            while True:
                watch(Progress(0, 0, ""))
                time.sleep(0.01)
        finally:
            ended.set()

    ended = threading.Event()
    with ThreadPoolExecutor() as pool, pytest.raises(HTTPException, match="cancelled"):
        pool.submit(asyncio.run, WorkQueues(60).run("slow", Gone(), endless)).result()
    assert ended.wait(120)


def test_a_very_deep_tree_is_refused(client):
    name = client.post("/api/lists", json=upload(f"a{chr(0x4E00 + at)}" for at in range(210))).json()["own_list"]
    assert "210 guesses deep" in client.post("/api/tree", json={"own_list": name, "strategy": "clues"}).text


def test_other_sites_are_refused(client):
    assert client.get("/", headers={"Host": "elsewhere.test"}).status_code == 400
    assert client.post("/api/suggest", json={}, headers={"Origin": "http://elsewhere.test"}).status_code == 403
    assert "default-src 'self'" in client.get("/", headers={"Host": "localhost:1"}).headers["content-security-policy"]


def test_long_work_blocks_nothing_and_ends_when_the_client_leaves(client, server):
    def progress():
        return client.get("/api/progress", params={"ticket": "long"}).json()["total"]

    def wait_until(condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.05)

    def leave_early():
        with contextlib.suppress(httpx.ReadTimeout):
            body = {"strategy": ["best", "entropy", "minimax"], "boards": 8, "sample": 9999}
            httpx.post(f"{server}api/evaluate", json=body | {"ticket": "long"}, timeout=3, trust_env=False)

    client.post("/api/evaluate", json={"boards": 2, "sample": 1})  # compile first
    with ThreadPoolExecutor() as pool:
        pool.submit(leave_early)
        wait_until(progress)
        assert client.post("/api/suggest", json={"rows": ["crane:bbybg"]}).json()["suggestions"]
    wait_until(lambda: not progress())


def test_the_oldest_uploads_make_room():
    held = ListStore()
    names = [held.add(**upload([f"{number:05}", "12345"])).own_list for number in range(50)]
    assert isinstance(held.lexicon(GameRequest(own_list=names[-1]), None), Lexicon)
    with pytest.raises(InputError, match="no longer holds"):
        held.lexicon(GameRequest(own_list=names[0]), None)


def test_a_port_in_use_is_named(server, sussed):
    port = httpx.URL(server).port
    assert f"port {port} is in use" in sussed("serve", "--port", port, "--no-browser", status=2).stderr


def test_replies_are_english_unless_a_locale_is_asked_for(client):
    def reply(query, **body):
        return client.post(f"/api/suggest{query}", json=body, headers={"Accept-Language": "de"}).json()

    assert reply("?locale=de", rows=["crane:bbybg"])["summary"].startswith("57 Lösungen")
    assert reply("", rows=["crane:bbybg"])["summary"].startswith("57 answers")
    for body in ({"rows": ["crane:bb"]}, {"rows": ["crane:bbybg"] * 61}, {"pattern": "." * 70_000}):
        english, german = reply("", **body), reply("?locale=de", **body)
        assert english["cause"] != german["cause"]
        assert (english["code"], english["facts"]) == (german["code"], german["facts"])
    assert reply("?locale=xx")["code"] == "unknown_language"


def test_an_uploaders_locale_does_not_reach_another_client(client):
    uploaded = client.post("/api/lists?locale=de", json={"content": base64.b64encode(b"lemon\nmango\ncat").decode()})
    words = client.post("/api/words", json={"own_list": uploaded.json()["own_list"]})
    assert "Felder" in uploaded.json()["skipped"][0]["reason"]
    assert words.json()["skipped"] == [{"file": "your list", "line": 3, "reason": "'cat' has 3 tiles, not 5"}]
