"""The JSON API of docs/web.md."""

import base64
import json
import subprocess
import sys

import httpx
import pytest


@pytest.fixture(scope="module")
def url():
    options = ["--port=0", "--host=127.0.0.1", "--no-browser", "--lang=ru", "--hard", "--json"]
    with subprocess.Popen([sys.executable, "-m", "sussed", "serve", *options], stdout=subprocess.PIPE) as process:
        try:
            yield httpx.URL(json.loads(process.stdout.readline())["url"])
        finally:
            process.kill()


@pytest.fixture(scope="module")
def client(url):
    with httpx.Client(base_url=f"http://{url.host}:{url.port}", timeout=150, trust_env=False) as session:
        yield session


@pytest.fixture(scope="module")
def post(client):
    def ask(route, **request):
        reply = client.post(f"/api/{route}", json=request)
        assert reply.status_code == 200, reply.text
        return reply.json()

    return ask


@pytest.fixture(scope="module")
def own(post, small):
    """58 words, as answers and guesses."""
    return post("lists", content=encoded("\n".join(small.lexicon.answers)))["own_list"]


@pytest.fixture(scope="module")
def atch(post):
    return post("lists", content=encoded("batch catch hatch latch match patch watch"))["own_list"]


def encoded(text, encoding="utf-8"):
    return base64.b64encode(text.encode(encoding)).decode("ascii")


def has(found, **expected):
    return {key: found[key] for key in expected} == expected


def test_the_page_and_the_schema(url, client):
    assert (url.host, url.params["lang"], url.params["mode"]) == ("127.0.0.1", "ru", "hard")
    assert client.get(url).headers["content-type"].startswith("text/html")
    routes = "suggest review score words languages hints why drawing typed lists evaluate table solve tree progress"
    assert {f"/api/{route}" for route in routes.split()} <= client.get("/openapi.json").json()["paths"].keys()


def test_languages(client):
    found = client.get("/api/languages").json()
    [english] = [each for each in found["languages"] if each["code"] == "en"]
    assert english["name"] and {4, 5, 6, 7, 8} <= set(english["lengths"])
    assert {"best", "entropy", "letter-entropy"} <= set(found["strategies"])


def test_score(post):
    assert has(post("score", guess="ёжики", answer="ежики", lang="ru"), colours="ggggg")


def test_lists_and_words(post):
    content = encoded("a;b;count\nкот;Ёжик;6\nпёс;папа;2\nкит;школа;1\n", "koi8-r")
    added = post("lists", content=content, lang="ru", length=4, weights=True, encoding="koi8-r", column="b")
    assert has(added, length=4, words=2) and added["skipped"][-1]["line"] == 4 and added["skipped"][-1]["reason"]
    found = post("words", own_list=added["own_list"])
    assert has(found, length=4, answers=["ежик", "папа"], guesses=["ежик", "папа"]) and found["skipped"]
    assert found["weights"]["ежик"] == pytest.approx(3 * found["weights"]["папа"])
    assert has(post("words", lang="el", length=6), length=6)


def test_suggest(post):
    found = post("suggest", lang="en-original", rows=["salet:bbybb"], top=2)
    assert has(found, candidates=99, others=164, proven=True, won=False, turns_left=5, fixes=[], trap=None)
    assert (len(found["remaining"]), len(found["suggestions"])) == (263, 2)
    assert has(found["suggestions"][0], word="courd", score=pytest.approx(259 / 99), proven=True, estimated=False)
    assert has(found["best_probe"], word="courd", chance=0, worst=9, candidate=False)
    assert has(found["rows"][0], guess="salet", colours="bbybb")
    assert {"best_answer", "measure", "summary", "notes"} <= found.keys()


def test_suggest_under_other_rules(post, atch):
    found = post("suggest", own_list=atch, rows=["batch:bgggg"], hard=True, turns=3, refused=["watch"])
    assert has(found, candidates=5, turns_left=2) and found["trap"]["pattern"] == ".atch"
    found = post("suggest", own_list=atch, rows=["batch:bgggg,ggggg"], boards=2, strategy="minimax")
    assert [board["won"] for board in found["boards"]] == [False, True]
    assert has(found["suggestions"][0], word="catch", score=5)


def test_rows_that_no_word_fits_are_no_error(post):
    found = post("suggest", rows=["salet:bbyyy", "title:byyyg"])
    assert found["suggestions"] == [] and has(found["fixes"][0], row=2, colours="yybyg", word="elite", board=1)


def test_hints_and_why(post, atch):
    game = {"own_list": atch, "rows": ["batch:bgggg"], "boards": 1}
    count, letter, word = post("hints", **game, strategy="minimax")["lines"]
    assert "6" in count and "catch" not in count + letter and "catch" in word
    [line] = post("why", **game, word="batch")["lines"]
    assert "1" in line


def test_drawing_and_typed(post, atch):
    drawn = post("drawing", own_list=atch, rows=["batch:bgggg,ggggg"], boards=2)
    assert has(drawn["rows"][0], faces=list("BATCH"), colours=["bgggg", "ggggg"])
    assert len(drawn["boards"][0]["answers"]) == 6
    assert {key["tile"] for row in drawn["keyboard"] for key in row} >= set("batch")

    game = {"own_list": atch, "rows": ["batch:bgggg"], "boards": 1}
    assert has(post("typed", **game, word="CATCH", strict=True), faces=list("CATCH"), word="catch", problem=None)
    assert not post("typed", **game, word="batch", hard=True)["problem"]
    assert post("typed", **game, word="batch", strict=True)["problem"]


def test_review(post, own):
    found = post("review", own_list=own, guesses=["aback", "chase"], answer="chase", share="⬛⬛🟩🟨⬛\n🟩🟩🟩🟩🟩")
    assert found["won"] and {"skill", "luck", "share", "summary"} <= found.keys()
    first = found["rows"][0]
    assert has(first, guess="aback", colours="bbgyb", before=58, after=2, best="atone", exact=True)
    assert {"expected", "guesses", "lost", "skill", "luck", "buckets", "best_buckets", "remark"} <= first.keys()


def test_evaluate(post, atch):
    found = post("evaluate", own_list=atch, strategy="minimax", opener="watch", ticket="one")
    assert has(found, strategy="minimax", games=7, total=28, mean=4, worst=7, lost=1, within_three=3)
    assert has(found, histogram=dict.fromkeys("1234567", 1), standard_error=None) and "seconds" in found
    found = post("evaluate", own_list=atch, strategy=["entropy", "clues"], boards=2, sample=3, seed=1)
    assert [(each["strategy"], each["games"]) for each in found["results"]] == [("entropy", 3), ("clues", 3)]


def test_table_and_tree(post, atch):
    asked = {"own_list": atch, "opener": "watch", "strategy": "minimax", "ticket": "two"}
    table = post("table", **asked)
    [row] = [row for row in table["rows"] if row["colours"] != "ggggg"]
    assert table["opener"] == "watch" and has(row, colours="bgggg", guess="batch", candidates=6)
    tree = post("tree", **asked)
    assert has(tree, guess="watch", games=7, expected=4, worst=7, wins=True)
    assert has(tree["branches"]["bgggg"], guess="batch", games=6)


def test_solve_and_progress(post, client, own):
    found = post("solve", lang="en-original", rows=["salet:bbbbb"], top=2, seconds=60, ticket="three")
    assert has(found, opener="courd", games=221, total=609, mean=pytest.approx(609 / 221), worst=4)
    assert has(found, proven=True, lower_bound=609, wins=None)
    assert [each["total"] for each in found["top"]] == [609, 611] and found["top"][0]["opener"] == "courd"
    assert has(post("solve", own_list=own, opener="atone", objective="within:2"), wins=34, openers=["atone"])
    assert {"done", "total", "unit"} <= client.get("/api/progress", params={"ticket": "three"}).json().keys()


@pytest.mark.parametrize(
    ("route", "request_"),
    [
        ("suggest", {"rows": ["salet:bbb"]}),
        ("suggest", {"rows": ["salet:bbbbb"] * 61}),
        ("suggest", {"lang": "rules.toml"}),
        ("suggest", {"strategy": "mine:first"}),
        ("suggest", {"own_list": "unknown"}),
        ("review", {"guesses": ["salet"] * 13}),
        ("solve", {"seconds": 61}),
        ("solve", {"scheduler": "nonsense://127.0.0.1:1"}),
        ("score", {"guess": "a" * 70_000, "answer": "those"}),
    ],
)
def test_bad_input(client, route, request_):
    reply = client.post(f"/api/{route}", json=request_)
    assert reply.is_client_error and reply.json()["detail"]


@pytest.mark.parametrize("header", [{"Host": "other.invalid"}, {"Origin": "http://other.invalid"}])
def test_another_sites_header_is_refused(client, header):
    assert client.get("/api/languages", headers=header).is_client_error
