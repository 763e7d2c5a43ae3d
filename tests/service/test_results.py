"""The library's results, the service's and the commands' are the same data."""

import json

import pytest

import sussed as package
from sussed import InputError, Position, check, evaluate, fixes, languages, review, solve, strategies, suggest, table
from sussed._service.dispatch import answer
from sussed._service.lists import ListStore
from sussed._service.service import Service

GAME = ("--lang", "en-original", "--json")


@pytest.mark.slow
def test_to_dict_is_what_the_command_prints(sussed, original, tmp_path):
    position = original.after("salet", "bgbbg")
    solution = solve(position, top=2)
    assert solution.to_dict() == sussed("solve", "salet:bgbbg", "--top", 2, "--tree", "t.json", *GAME).json
    assert solution.tree.to_dict() == json.loads((tmp_path / "t.json").read_text(encoding="utf-8"))["tree"]
    assert [each.to_dict() for each in solution.top] == solution.to_dict()["top"]
    assert check(position, solution.tree).to_dict() == sussed("check", "t.json", "--json").json
    assert [each.to_dict() for each in suggest(position)] == sussed("suggest", "salet:bgbbg", *GAME).json["suggestions"]
    assert review(original, ["salet", "taunt"]).to_dict() == sussed("review", "salet", "taunt", *GAME).json
    assert table(original, "trace", "clues").to_dict() == sussed("table", "trace", "--strategy", "clues", *GAME).json
    assert languages().to_dict() == sussed("languages", "--json").json

    printed = sussed("evaluate", "--strategy", "clues", "--sample", 9, *GAME).json
    assert evaluate(original, "clues", sample=9).to_dict() == printed | {"seconds": pytest.approx(0, abs=1e9)}
    repairs = fixes(original.after("salet", "bbyyy").after("title", "byyyg"))
    assert [fix.to_dict() for fix in repairs] == sussed("suggest", "salet:bbyyy", "title:byyyg", *GAME, status=1).json[
        "fixes"
    ]


def test_the_service_takes_and_gives_plain_data():
    service = Service(ListStore(), threads=1)
    advice = answer(service, "suggest", {"rows": ["crane:bbybg"], "refused": ["stilb"], "top": 2})
    assert advice == json.loads(json.dumps(advice))
    assert (advice["candidates"], len(advice["suggestions"]), "boards" in advice) == (57, 2, False)
    assert answer(service, "languages", {})["strategies"] == strategies()
    with pytest.raises(InputError) as caught:
        answer(service, "why", {"rows": ["cran:bbyb"], "lang": "en-2022", "word": "cran"})
    assert (caught.value.code, caught.value.facts) == ("no_list", {"length": 4, "word": "cran"})


def test_a_watcher_can_stop_advice():
    def stop(_):
        raise TimeoutError

    with pytest.raises(TimeoutError):
        answer(Service(ListStore(), 1, stop), "suggest", {"boards": 32})


def test_an_upload_keeps_the_name_that_links_to_it_hold():
    assert ListStore().add("Y2F0CmRvZwo=", lang="en").own_list == "fe270105f3b40ac5"


@pytest.mark.parametrize("rows", [[], [("salet", "bbbbb")]])
def test_a_tree_is_a_strategy(middling, original, rows):
    position = original.with_rows(rows) if rows else middling
    tree = solve(position).tree
    assert set(evaluate(position, tree).played.values()) == set(tree.games())
    colours, branch = next(iter(tree.branches.items()))
    assert suggest(position.after(tree.guess, colours), tree) == [package.Suggestion(branch.guess)]


def test_a_tree_says_when_it_has_no_branch(middling):
    tree = solve(middling).tree
    with pytest.raises(InputError, match=r"after aback:\w+: the tree has no branch"):
        evaluate(Position(middling.lexicon), tree, opener="aback")
