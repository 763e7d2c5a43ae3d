"""Whatever a player does, the board, the address and the advice describe one game, and nothing changes unasked."""

import itertools
import random
import re

import naive
import pytest

WORDS = ["crane", "moist", "lambs", "waive", "taste", "geese", "bulge", "fuzzy", "abbey", "cran", "qqqqq"]
SECRET = "waive"
LINKS = [
    "?row=crane:bbybg&refused=taste&mode=hard",
    "#row=moist:bbgbb&row=waive:ggggg&vocabulary=all",
    "#lang=en-original&row=lambs:bgbbb&refused=fuzzy",
    "?boards=2&row=crane:bbybg,?????",
]

# Replies take up to 40 ms longer, so they overtake one another. They cannot be stopped, and now and then they fail.
BAD_CONNECTION = """
const real = fetch;
let seed = 1;
const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
window.sent = window.underWay = 0;
window.fetch = async (url, { signal, ...rest }) => {
  sent++;
  underWay++;
  while (sessionStorage.isLoading && !url.endsWith("languages")) await new Promise((go) => setTimeout(go, 20));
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
  async postMessage(message) {
    this.#setBusy(true);
    while (sessionStorage.isLoading) await new Promise((go) => setTimeout(go, 20));
    super.postMessage(message);
  }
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


def may_store(*names, rows):
    """Marks what a player might do: how the names start that it may change in storage, and what it may do to rows."""

    def mark(action):
        action.stores, action.rows = names, rows
        return action

    return mark


def stay(before, after):
    """A row that waits may have had tiles filled in."""
    return len(before) == len(after) and all(map(is_kept, before, after))


def go_on(before, after):
    """Only the last row may be replaced or coloured, or any that still waits."""
    return len(after) >= len(before) - 1 and all(map(is_kept, before[:-1], after))


def change_one(before, after):
    return sum(not any(is_kept(old, new) for new in after) for old in before) <= 1


def keep_their_colours(before, after):
    """A tile that was left blank shows as grey, until the solver fills in what earlier rows settle."""
    return all(any(re.fullmatch(as_pattern(old), new) for new in after) for old in before if "?" not in old)


def as_pattern(row):
    word, _, colours = row.partition(":")
    return f"{word}:{colours.replace('b', '[gyb]')}"


def may_all_go(_before, _after):
    return True


def is_kept(old, new):
    """A solved board's colours are not written, and tiles that were filled in for a waiting row may be blank again."""
    (word, _, colours), (new_word, _, new_colours) = old.partition(":"), new.partition(":")
    pairs = zip(colours.split(","), new_colours.split(","), strict=False)
    return word == new_word and all("?" in one or one == other or "" in (one, other) for one, other in pairs)


class Fidget:
    def __init__(self, player, seed):
        self.player, self.page, self.rng = player, player.page, random.Random(seed)
        self.actions = [getattr(self, name) for name in dir(self) if hasattr(getattr(self, name), "stores")]
        self.visited = {}  # by place in the browser's history: the rows when it was left
        self.done = []

    def rows(self):
        query = self.player.query
        return [*query.get("row", []), *query.get("entering", [])]

    def edited_rows(self):
        return self.page.locator(".edited button.tile").evaluate_all("tiles => tiles.map(tile => +tile.dataset.row)")

    def place(self):
        return self.page.evaluate("navigation.currentEntry.key")

    def check(self, action, then):
        """Do it, and see that it changed only what it may."""
        rows, stored, was_editing = self.rows(), self.player.stored, self.edited_rows()
        self.visited[self.place()] = rows.copy()
        self.done.append(action.__name__)
        action()
        then()
        now = self.player.stored
        changed = [name for name in stored | now if stored.get(name) != now.get(name)]
        # If the request for a kept game's grades has failed, they come after some later action.
        changed = [name for name in changed if '"awaitsGrades":true' not in stored.get(name, "") or name not in now]
        assert all(name.startswith(action.stores) for name in changed), (changed, stored, now, self.done[-5:])
        if action.rows == "as they were left":
            assert go_on(self.visited.get(self.place(), []), self.rows()), self.done[-5:]
        else:
            if was_editing and action.rows in (go_on, keep_their_colours):  # the edited row may take a new word
                rows[was_editing[0]] = self.rows()[was_editing[0]]
            assert action.rows(rows, self.rows()), (rows, self.rows(), self.done[-5:])

    def press_any(self, selector):
        if count := self.page.locator(selector).count():
            self.page.keyboard.press("Shift")  # so that it is never the second half of a double click
            self.player.press(self.page.locator(selector).nth(self.rng.randrange(count)))

    def type(self, text):
        if typed := self.page.locator("#word").input_value():
            for _ in typed:
                self.page.keyboard.press("Backspace")
        self.player.type(text)

    def show_board(self):
        self.page.wait_for_selector("main")
        if "view" in self.player.query:
            self.press_any("nav a:text('Solve')")

    @may_store("game ", rows=go_on)
    def type_a_word(self):
        self.type(self.rng.choice(WORDS) + "\n")

    @may_store("game ", rows=go_on)
    def type_a_word_and_its_colours(self):
        word = self.rng.choice(WORDS[:-2])
        self.type(f"{word}\n{naive.colours(word, SECRET)}")

    @may_store("game ", rows=go_on)
    def win(self):
        self.type(f"{SECRET}\nggggg")

    @may_store("game ", rows=go_on)
    def press_a_key(self):
        self.page.keyboard.press(self.rng.choice(["Enter", "Escape", "Backspace", "g", "a"]))

    @may_store("game ", rows=change_one)
    def tap_a_tile(self):
        self.press_any("button.tile:visible")

    @may_store("game ", "refused ", rows=change_one)
    def tap_beneath_the_board(self):
        self.press_any(".strip button:enabled:not(:text('Review'), :text('New game')), #add")

    @may_store("game ", "refused ", rows=change_one)
    def tap_beside_a_row(self):
        self.press_any(".beside button, #play > .words button")

    @may_store("game ", "refused ", rows=change_one)
    def tap_in_the_advice(self):
        self.press_any("#suggestions :is(.word, .small), #repairs button, #refused button")

    @may_store("game ", "refused ", "options", rows=may_all_go)
    def undo(self):
        self.press_any("#undo:enabled")

    @may_store("options", "game ", rows=may_all_go)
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

    @may_store(rows=may_all_go)
    def start_again(self):
        self.press_any("#restart:enabled")

    @may_store(rows=stay)
    def start_again_and_undo(self):
        if self.page.locator("#restart:enabled").count():
            self.start_again()
            self.undo()

    @may_store(rows="as they were left")
    def go_back(self):
        if self.page.evaluate("navigation.canGoBack"):
            self.page.go_back()

    @may_store(rows="as they were left")
    def go_back_and_forward(self):
        self.go_back()
        if self.page.evaluate("navigation.canGoForward"):
            self.page.wait_for_selector("main")
            self.page.go_forward()

    @may_store(rows=may_all_go)
    def open_a_link(self):
        self.page.goto(f"./{self.rng.choice(LINKS)}")

    @may_store(rows=may_all_go)
    def open_a_kept_game_and_tap_it(self):
        self.press_any("nav a:text('Journal')")
        if self.page.locator(".finished").count():
            self.press_any(".finished")
            self.show_board()
            self.tap_a_tile()

    @may_store(rows=stay)
    def reload(self):
        self.page.reload()

    @may_store(rows=stay)
    def look_away_and_go_back(self):
        self.press_any("nav a:not([aria-current]), footer a:text('Explore')")
        self.page.go_back()

    @may_store("game ", "refused ", "options", rows=may_all_go)
    def go_on_while_the_solver_loads(self):
        self.page.evaluate("sessionStorage.isLoading = true")
        self.page.reload()
        self.show_board()
        others = [each for each in self.actions if each != self.go_on_while_the_solver_loads]
        for action in (self.type_a_word_and_its_colours, self.type_a_word, *self.rng.sample(others, 2)):
            self.check(action, then=self.show_board)
        self.check(self.finish_loading, then=lambda: settle(self))

    @may_store("game ", rows=keep_their_colours)
    def finish_loading(self):
        self.page.evaluate("delete sessionStorage.isLoading")


def settle(fidget):
    """Until every reply has come, with any that failed asked for again."""
    fidget.show_board()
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
    """What the solver says of the address, up to a row that waits or wins."""
    boards, rows = int(query.get("boards", [1])[0]), query.get("row", [])
    played = max(len(rows_of_board(rows, board)) for board in range(boards))
    request = {
        "lang": query.get("lang", ["en"])[0],
        "hard": boards == 1 and query.get("mode") == ["hard"],
        "boards": boards,
        "vocabulary": query.get("vocabulary", [None])[0],
        "refused": query.get("refused", []),
        "date": query.get("date", [None])[0],
        "rows": list(itertools.takewhile(lambda row: "?" not in row, rows[:played])),
    }
    return client.post("/api/suggest", json=request).json()


@pytest.mark.slow
@pytest.mark.parametrize("count", [100, pytest.param(300, marks=pytest.mark.long)])
def test_random_actions(desk, client, backend, count):
    desk.page.add_init_script(BAD_CONNECTION if backend == "served" else WATCHED_WORKERS)
    desk.page.clock.set_fixed_time("2027-01-04T09:00")  # so that no kept answer becomes yesterday's
    desk.open()
    fidget, summaries = Fidget(desk, seed=1), set()
    done = fidget.done
    settle(fidget)
    for _ in range(count):
        action = fidget.start_again if len(fidget.rows()) > 5 else fidget.rng.choice(fidget.actions)
        fidget.check(action, then=lambda: settle(fidget))
        if "entering" in desk.query or any("?" in row for row in desk.rows[:-1]):  # the player has a row to mend
            assert desk.summary == "No advice yet.", done[-5:]
            continue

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
    assert len(summaries) > 10
    assert {action.__name__ for action in fidget.actions} <= set(done)
