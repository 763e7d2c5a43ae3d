"""The solver in the browser gives the same replies as the native library."""

import base64
import itertools
import json
import random
import re

import naive
import pytest

from sussed import Lexicon, strategies
from sussed._ui.web.in_browser import outcome_of

pytestmark = pytest.mark.site_only

# Keeps hold of the page's worker, so that a test can ask it questions that the page does not.
ASK_WORKER = """
window.Worker = class extends Worker {
  constructor(...details) { window.worker = super(...details) }
};
const send = (task, details) => new Promise((resolve, reject) => {
  worker.onmessage = ({ data }) => data.progress || (data.crash ? reject(new Error(data.crash)) : resolve(data.result));
  worker.postMessage({ task, details });
});
window.askWorker = async (question) => {
  const { missing, ...outcome } = await send("answer", question);
  if (!missing) return JSON.stringify(outcome);
  const { url } = JSON.parse(document.getElementById("site").textContent).data[missing];
  await send("addData", { path: missing, content: await (await fetch(url)).blob() });
  return askWorker(question);
};
"""
BUNDLED = [("en", 5), ("en-original", 5), ("en", 6), ("ru", 5), ("de", 6), ("fa", 4), ("he", 5), ("el", 5), ("nl", 8)]


@pytest.fixture
def ask(desk):
    """Asks both solvers, sees that they agree, and returns the reply."""
    desk.page.add_init_script(ASK_WORKER)
    desk.open("/?row=crane:bbybg")

    def ask_both(route, **body):
        in_browser = desk.page.evaluate("question => askWorker(question)", {"route": route, "body": body})
        native = outcome_of(route, json.dumps(body), lambda _: None)
        assert parsed(in_browser, float) == parsed(native, about), body
        return json.loads(in_browser)["reply"]

    return ask_both


def parsed(text, parse_float):
    """Without the time that the work took."""
    return json.loads(re.sub(r'"seconds": ?[\d.]+', '"seconds": 0', text), parse_float=parse_float)


def about(number):
    """The two solvers may differ in a logarithm's last bit."""
    return pytest.approx(float(number), abs=1e-8)


def upload(ask, words):
    return {"own_list": ask("lists", content=base64.b64encode("\n".join(words).encode()).decode())["own_list"]}


def long_words(rng):
    """Of eleven tiles, which take the widest lanes."""
    starts, ends = rng.sample(Lexicon.load("en").answers, 40), rng.sample(Lexicon.load("en", length=6).answers, 30)
    return [start + end for start in starts for end in ends]


@pytest.mark.parametrize("positions", [20, pytest.param(200, marks=pytest.mark.long)])
def test_seeded_positions(ask, positions):
    rng, first_words = random.Random(0), set()
    games = [({"lang": lang, "length": length}, Lexicon.load(lang, length=length)) for lang, length in BUNDLED]
    modes = itertools.cycle([{}, {"hard": True}, {}, {"strict": True}, {"vocabulary": "all"}])
    words = long_words(rng)
    games.append((upload(ask, words), Lexicon(words, words)))
    for fields, lexicon in games:
        for mode in itertools.islice(modes, positions // len(games)):
            secret, first = rng.sample(lexicon.answers, 2)
            rows = [f"{first}:{naive.colours(lexicon.tiles(first), lexicon.tiles(secret))}"]
            second = rng.choice(ask("drawing", **fields, rows=rows)["boards"][0]["answers"] or [secret])
            if rng.random() < 0.4 and second != secret:
                rows.append(f"{second}:{naive.colours(lexicon.tiles(second), lexicon.tiles(secret))}")
            first_words.add(ask("suggest", **fields, **mode, rows=rows)["suggestions"][0]["word"])
    assert len(first_words) > positions * 3 / 4


def test_the_search_proves_salet(ask):
    solution = ask("solve", lang="en-original", opener="salet")
    assert (solution["total"], solution["proven"]) == (7920, True)


def test_every_strategy_and_every_other_question(ask):
    position = {"lang": "en-original", "rows": ["crane:bbybg"]}
    for strategy in strategies():
        assert ask("suggest", **position, strategy=strategy, seed=1)["suggestions"]
    ask("suggest", rows=["crane:bbybg,bbbbb,ybbbb"], rate=["moist"])
    ask("suggest", rows=["crane:bbybg"], date="2026-02-01", past=["taste"], refused=["lambs"], pattern=".a...")
    assert ask("suggest", rows=["raise:bybbb", "cloak:bbyyb", "annoy:ygbyb"])["fixes"]
    for route in ("why", "buckets", "typed"):
        ask(route, **position, word="moist")
    for route in ("hints", "letters"):
        ask(route, **position)
    ask("review", guesses=["crane", "balsa", "float"])

    for words in (long_words(random.Random(1))[::8], ["किताब", "कितना", "मकान", "दुकान", "किसान"]):
        own_list = upload(ask, words)
        ask("evaluate", **own_list, strategy=strategies(), sample=5)
        ask("tree", **own_list, hard=True)
        ask("solve", **own_list, objective="within:2")
