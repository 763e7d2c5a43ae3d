"""Whatever a player does, the board, the address and the advice describe one game."""

import random

import naive
import pytest

WORDS = ["crane", "moist", "lambs", "waive", "taste", "geese", "bulge", "fuzzy", "abbey", "cran", "qqqqq"]
SECRET = "waive"

# Replies take up to 40 ms longer, so they overtake one another. They cannot be stopped, and now and then they fail.
BAD_CONNECTION = """
const real = fetch;
let seed = 1;
const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
window.sent = window.underWay = 0;
window.fetch = async (url, { signal, ...rest }) => {
  sent++;
  underWay++;
  const reply = await real(url, rest);
  const body = await reply.json();
  await new Promise((resolve) => setTimeout(resolve, 40 * random()));
  setTimeout(() => underWay--);
  if (random() < 0.02) throw new TypeError("failed");
  return { ok: reply.ok, json: async () => body };
};
"""
# On the site, a worker is busy from the moment that it is sent a task, until it answers or is stopped.
WATCHED_WORKERS = """
window.sent = window.underWay = 0;
window.Worker = class extends Worker {
  #isBusy = false;
  constructor(...details) {
    super(...details);
    this.addEventListener("message", ({ data }) => data.progress || this.#setBusy(false));
  }
  #setBusy(isBusy) {
    underWay += isBusy - this.#isBusy;
    this.#isBusy = isBusy;
    sent++;
  }
  postMessage(message) { this.#setBusy(true); super.postMessage(message) }
  terminate() { this.#setBusy(false); super.terminate() }
};
"""
# The page sends a question within 50 ms of having it. So after a longer pause with no request, it has none left.
WHEN_IDLE = """async () => {
  for (let before = -1; before !== sent || underWay > 0 || document.querySelector('#loading'); ) {
    before = underWay > 0 ? -1 : sent;
    await new Promise((resolve) => setTimeout(resolve, 60));
  }
  return document.body.innerText.includes('Try again') ? 'failed' : 'ready';
}"""


class Fidget:
    """Each method that starts with `do_` is something that a player might do."""

    def __init__(self, player, seed):
        self.player, self.page, self.rng = player, player.page, random.Random(seed)

    def press_any(self, selector):
        if count := self.page.locator(selector).count():
            self.page.keyboard.press("Shift")  # so that it is never the second half of a double click
            self.player.press(self.page.locator(selector).nth(self.rng.randrange(count)))

    def type(self, text):
        if typed := self.page.locator("#word").input_value():
            for _ in typed:
                self.page.keyboard.press("Backspace")
        self.player.type(text)

    def do_type_a_word(self):
        self.type(self.rng.choice(WORDS) + "\n")

    def do_type_a_word_and_its_colours(self):
        word = self.rng.choice(WORDS[:-2])
        self.type(f"{word}\n{naive.colours(word, SECRET)}")

    def do_type_a_word_and_tap_at_once(self):
        self.type(self.rng.choice(WORDS[:-2]) + "\n")
        self.do_tap_a_tile()

    def do_press_a_key(self):
        self.page.keyboard.press(self.rng.choice(["Enter", "Escape", "Backspace", "g", "a"]))

    def do_tap_a_tile(self):
        self.press_any("button.tile:visible")

    def do_tap_beneath_the_board(self):
        self.press_any(".strip button:enabled:not(:text('Review')), #add")

    def do_tap_beside_a_row(self):
        self.press_any(".beside button, #play > .words button")

    def do_tap_in_the_advice(self):
        self.press_any("#suggestions :is(.word, .small), #repairs button, #refused button")

    def do_undo(self):
        self.press_any("#undo:enabled")

    def do_something_rare(self):
        self.rng.choice([self.change_an_option, self.start_again, self.go_back, self.player.reload, self.look_away])()

    def change_an_option(self):
        options = {
            "Mode": ["Normal", "Hard"],
            "Boards": ["1", "1", "2"],
            "Language": ["English", "English (original Wordle)"],
            "Words to suggest": ["The list's default", "All words"],
        }
        label = self.rng.choice(list(options))
        if self.page.get_by_label(label, exact=True).is_enabled():
            self.page.keyboard.press("Shift")
            self.player.choose(label, self.rng.choice(options[label]))
            self.press_any("#options > summary")

    def start_again(self):
        self.press_any("#restart:enabled")

    def go_back(self):
        if self.page.evaluate("navigation.canGoBack"):
            self.page.go_back()
        if "view" in self.player.query:
            self.press_any("nav a:text('Solve')")

    def look_away(self):
        self.press_any("nav a:text('Explore')")
        self.press_any("nav a:text('Solve')")


def settle(fidget):
    """Until every reply has come, with any that failed asked for again."""
    while fidget.page.evaluate(WHEN_IDLE) == "failed":
        # Which replies fail depends on timing. So this draws no lot, or the rest of the walk would depend on it too.
        state = fidget.rng.getstate()
        fidget.press_any("#choices button:text('Try again')")
        fidget.rng.setstate(state)
    fidget.player.wait()


def rows_of_board(rows, board):
    """Those that the address gives this board, up to its win."""
    found = []
    for guess, _, colours in (row.partition(":") for row in rows):
        found.append(f"{guess}:{colours.split(',')[board]}")
        if found[-1].endswith(":ggggg"):
            break
    return found


def advice_for(client, query):
    """What the solver says of the address, less a row that waits and any that follow the win."""
    boards, rows = int(query.get("boards", [1])[0]), query.get("row", [])
    played = max(len(rows_of_board(rows, board)) for board in range(boards))
    request = {
        "lang": query.get("lang", ["en"])[0],
        "hard": boards == 1 and query.get("mode") == ["hard"],
        "boards": boards,
        "vocabulary": query.get("vocabulary", [None])[0],
        "refused": query.get("refused", []),
        "rows": [row for row in rows[:played] if "?" not in row],
    }
    return client.post("/api/suggest", json=request).json()


@pytest.mark.slow
@pytest.mark.parametrize("count", [100, pytest.param(300, marks=pytest.mark.long)])
def test_random_actions(desk, client, backend, count):
    desk.page.add_init_script(BAD_CONNECTION if backend == "served" else WATCHED_WORKERS)
    desk.open()
    fidget, done, summaries = Fidget(desk, seed=1), [], set()
    actions = [name for name in dir(fidget) if name.startswith("do_")]
    settle(fidget)
    for _ in range(count):
        done.append("start_again" if len(desk.rows) > 5 else fidget.rng.choice(actions))
        getattr(fidget, done[-1])()
        settle(fidget)

        if desk.page.get_by_label("Show all rows").and_(desk.page.locator(":not(:checked)")).count():
            fidget.press_any("#play :text('Show all rows')")
        query, shown = desk.query, desk.page.locator("#suggestions .word").all_inner_texts()
        for board in range(int(query.get("boards", [1])[0])):
            expected, on_screen = rows_of_board(desk.rows, board), desk.board(board + 1)
            if desk.page.locator(".edited").count():  # that row shows the word being typed
                expected, on_screen = ([row.partition(":")[2] for row in each] for each in (expected, on_screen))
            assert on_screen[: len(expected)] == expected, done[-5:]
            assert len(on_screen) <= len(desk.rows), done[-5:]
        advice = advice_for(client, query)
        words = [each["word"] for each in advice.get("suggestions", [])]
        assert (desk.summary, shown[:7]) == (advice.get("summary", "No advice yet."), words), (query, done[-5:])
        summaries.add(desk.summary)
    assert len(summaries) > count / 10
