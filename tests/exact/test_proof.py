import itertools
import json
import random
from pathlib import Path

import naive
import numpy as np
import pytest
from hypothesis import given, settings, strategies as st
from samples import FAMILIES, MODES, word_lists

from sussed import InputError, Lexicon, Position, check, solve
from sussed._analysis.checker.game import count_buckets, game_from
from sussed._analysis.checker.kernels.game import SETS_AT_ONCE, Game, mark_legal_after
from sussed._analysis.checker.verify import first_fault
from sussed._game.clues import BINDING, Clue, Kind, clues_of
from sussed._kernels.arrays import Bytes
from sussed._kernels.signatures import kernel
from sussed._trees.proofs import NO_TREE, Claim, Proof, read_tree_or_proof

# One family, and probes that each test two of its first letters. So no guess makes more than three buckets on it.
RHYMES = [first + "all" for first in "bcfghm"]
PROBES = ["bcxx", "fgxx", "hmxx"]


@st.composite
def family_lists(draw):
    """A large family, a few other answers, and probes that each tell little of the family apart."""
    rng = random.Random(draw(st.integers(0, 2**32)))
    alphabet = "abcdefghij"
    stem, place = "".join(rng.choices(alphabet[:4], k=3)), rng.randrange(3)
    family = [stem[:place] + tile + stem[place + 1 :] for tile in rng.sample(alphabet, rng.randint(3, 8))]
    others = ["".join(rng.choices(alphabet[:6] + "xyz", k=3)) for _ in range(rng.randint(0, 4))]
    probes = ["".join(rng.choices(alphabet + "xyz", k=3)) for _ in range(rng.randint(0, 6))]
    return sorted({*family, *others}), sorted(set(probes))


small_lists = word_lists(most_answers=12) | family_lists()
modes = st.sampled_from(MODES)


def fault_of(position, lower_bound, claims, opener=None):
    """A `lower_bound` of None says that there is no tree."""
    return first_fault(position.problem, Proof(None, opener, lower_bound, claims), 1, lambda _: None)


def true_cost(position, claim):
    """By the oracle. NO_TREE if there is none."""
    answers = [position.candidates[member] for member in claim.members]
    legal = [word for word in position.legal if all(c.holds(np.array([*word]) == c.tile) for c in claim.clues)]
    return naive.least_total(answers, legal, position.mode, claim.turns) or NO_TREE


def families_of(words):
    """The largest for each place."""
    for place in range(len(words[0])):
        families = {}
        for word in words:
            families.setdefault(word[:place] + word[place + 1 :], []).append(word)
        yield from families.values()


def claim_after(position, guess, colours, words, turns):
    """That these words have no tree after the row."""
    clues = tuple(clue for clue in clues_of(tuple(guess), colours) if clue.kind in BINDING[position.mode])
    return Claim(NO_TREE, turns, tuple(map(position.candidates.index, words)), clues)


@pytest.fixture(scope="module")
def lines(middling, tmp_path_factory):
    path = tmp_path_factory.mktemp("proof") / "proof"
    solve(middling, proof=path)
    return path.read_text(encoding="utf-8").splitlines()


@pytest.fixture
def checked(tmp_path, middling):
    def run(lines, position=middling):
        (tmp_path / "edited").write_text("\n".join(lines), encoding="utf-8")
        return check(position, tmp_path / "edited")

    return run


@pytest.fixture(scope="module")
def trapped():
    """In hard mode, one of the rhymes is all that a guess can rule out."""
    return Position(Lexicon([*RHYMES, "bell", "fell", "hill", "mill"], PROBES), mode="hard", turns=4)


@pytest.fixture(scope="module")
def trapped_lines(trapped, tmp_path_factory):
    path = tmp_path_factory.mktemp("proof") / "proof"
    assert solve(trapped, opener="ball", proof=path).tree is None
    return path.read_text(encoding="utf-8").splitlines()


@settings(max_examples=250)
@given(word_lists(most_answers=16) | family_lists(), modes, st.sampled_from([0, 1, 2, 3, 3, 4, 5]), st.booleans())
def test_every_proof_that_we_write_holds(tmp_path, lists, mode, turns, fixed):
    position = Position(Lexicon(*lists), mode=mode, turns=turns)
    opener = position.legal[-1] if fixed else None
    solve(position, opener=opener, proof=tmp_path / "proof", threads=1)
    verdict, optimum = check(position, tmp_path / "proof"), naive.least_total(*lists, mode, turns, opener)
    assert (verdict.fault, verdict.valid, verdict.opener, verdict.total) == (None, True, opener, optimum)
    assert (verdict.optimal, verdict.no_tree) == (optimum is not None, optimum is None)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("turns", [4, 6])
def test_a_proof_after_a_row_holds(original, tmp_path, mode, turns):
    position = Position(original.lexicon, mode=mode, turns=turns).after("trace", "bbbby")
    solution = solve(position, proof=tmp_path / "proof", threads=1)
    verdict = check(position, tmp_path / "proof")
    assert (verdict.fault, verdict.total) == (None, solution.total)


@settings(max_examples=80)
@given(small_lists, modes, st.sampled_from([2, 3, 4, 12]), st.booleans())
def test_no_true_claims_support_a_false_bound(lists, mode, turns, fixed):
    """Each bucket and family has its exact cost claimed, also with fewer turns and under other rows' clues."""
    position = Position(Lexicon(*lists), mode=mode, turns=turns)
    opener = position.legal[0] if fixed else None
    claims = {
        claim_after(position, guess, colours, words, left)
        for guess in position.legal
        for colours, bucket in naive.buckets(guess, position.candidates).items()
        for words in (bucket, *families_of(bucket))
        for left in (turns - 1, max(1, turns - 2))
    }
    claims = [claim._replace(bound=true_cost(position, claim)) for claim in sorted(claims)]
    if optimum := naive.least_total(*lists, mode, turns, opener):
        for false_bound in (optimum + 1, None):
            assert fault_of(position, false_bound, claims, opener).startswith("nothing shows that opening with")


@settings(max_examples=150)
@given(small_lists, modes, st.sampled_from([3, 4, 5]))
def test_no_false_claim_is_accepted(tmp_path, lists, mode, turns):
    position = Position(Lexicon(*lists), mode=mode, turns=turns)
    solve(position, proof=tmp_path / "proof", threads=1)
    claims = read_tree_or_proof(tmp_path / "proof").with_buckets_as_claims(position.problem).claims
    for claim in random.Random(0).sample(claims, min(3, len(claims))):
        assert claim.bound <= true_cost(position, claim)
        for changed in (
            claim._replace(bound=true_cost(position, claim) + 1),
            claim._replace(bound=NO_TREE),
            claim._replace(turns=claim.turns + 1),
            claim._replace(clues=()),
            claim._replace(clues=claim.clues[1:]),
            claim._replace(members=claim.members[1:]),
        ):
            if min(changed.bound, NO_TREE) > true_cost(position, changed):
                assert fault_of(position, 0, [changed, *claims]).startswith("line 2: nothing shows")


@kernel
def legal_after(game: Game, legal: Bytes, guess: int, answer: int, still: Bytes) -> None:
    mark_legal_after(game, legal, guess, answer, still)


@settings(max_examples=60)
@given(word_lists(), modes)
def test_the_checker_knows_the_legal_guesses(lists, mode):
    position = Position(Lexicon(*lists), mode=mode)
    game, words = game_from(position.problem), position.legal
    everything = np.packbits(np.ones(len(words), np.bool_))
    for (guess, played), (answer, hidden) in itertools.product(enumerate(words), enumerate(position.candidates)):
        legal_after(game, everything, guess, answer, still := everything.copy())
        legal = np.unpackbits(still, count=len(words)).tolist()
        assert legal == [naive.allowed(word, played, naive.colours(played, hidden), mode) for word in words]


@pytest.mark.parametrize("length", [5, 8])
def test_the_checker_counts_buckets(length):
    """With eight tiles there are more colourings than a byte holds."""
    rng = random.Random(length)
    position = Position(Lexicon(sorted({"".join(rng.choices("abcde", k=length)) for _ in range(500)})))
    answers = position.candidates
    sets = [range(len(answers))]
    sets += [sorted(rng.sample(range(len(answers)), rng.randint(1, 30))) for _ in range(SETS_AT_ONCE - 1)]
    counts = count_buckets(game_from(position.problem), [np.array(members) for members in sets])
    for guess in range(0, len(answers), 40):
        expected = [len(naive.buckets(answers[guess], [answers[each] for each in members])) for members in sets]
        assert counts[:, guess].tolist() == expected


@pytest.mark.parametrize(("size", "turns"), [(5, 3), (6, 3), (6, 4)])
def test_family_capacity_needs_no_claims(size, turns):
    position = Position(Lexicon(RHYMES[:size], PROBES), turns=turns)
    has_tree = naive.least_total(RHYMES[:size], PROBES, turns=turns) is not None
    assert has_tree == (size <= (turns - 1) * 2 + 1)
    assert (fault_of(position, None, []) is None) == (not has_tree)


def test_family_capacity_is_only_for_families():
    """Six answers, and no guess makes more than three buckets. But ball leaves two buckets of more than one."""
    answers, guesses = ["ball", "call", "fall", "oxxp", "oxxq", "oxxr"], ["pqzz"]
    assert naive.least_total(answers, guesses, turns=3)
    assert fault_of(Position(Lexicon(answers, guesses), turns=3), None, []).startswith("nothing shows")


def test_family_capacity_applies_within_a_bucket():
    """The opener wastes a turn, and its one bucket is no family."""
    answers, guesses = [*RHYMES, "allo"], [*PROBES, "zzzz"]
    assert naive.least_total(answers, guesses, turns=3) is None
    assert fault_of(Position(Lexicon(answers, guesses), turns=3), None, [], "zzzz") is None


@pytest.mark.parametrize("mode", MODES)
def test_a_claim_about_a_family_refutes_its_bucket(mode):
    """The other answers give some guess so many buckets that family capacity does not suffice."""
    answers, guesses = [*RHYMES, "xoxo", "oxox", "ooxx", "xxoo"], [*PROBES, "zzzz"]
    position = Position(Lexicon(answers, guesses), mode=mode, turns=4)
    claim = claim_after(position, "zzzz", "bbbb", RHYMES, 3)
    assert naive.least_total(answers, guesses, mode, 4, "zzzz") is None
    assert fault_of(position, None, [claim], "zzzz") is None
    assert fault_of(position, None, [], "zzzz") == "nothing shows that opening with 'zzzz' loses a game"
    for weaker in (claim._replace(turns=2), claim._replace(bound=1000)):
        assert fault_of(position, None, [weaker], "zzzz").startswith("nothing shows")


def test_a_claim_applies_if_its_clues_forbid_no_legal_guess():
    answers, guesses = [*RHYMES, "xoxo", "oxox", "ooxx", "xxoo"], [*PROBES, "zzzz"]
    position = Position(Lexicon(answers, guesses), mode="strict", turns=4)
    claim = claim_after(position, "zzzz", "bbbb", RHYMES, 3)
    forbids_nothing, forbids_a_probe = Clue(Kind.NOT_AT, "l", 0), Clue(Kind.NOT_AT, "c", 1)
    assert fault_of(position, None, [claim._replace(clues=(forbids_nothing,))], "zzzz") is None
    assert fault_of(position, None, [claim._replace(clues=(forbids_a_probe,))], "zzzz").startswith("nothing shows")


def test_a_claim_applies_only_to_its_own_members():
    """With one claim the hash table has three slots, so some of these share the bucket's."""
    position = Position(Lexicon(RHYMES, [*PROBES, "zzzz"]), turns=0)
    for members in itertools.combinations(range(6), 4):
        fault = fault_of(position, None, [Claim(NO_TREE, 4, members)], "bcxx")
        assert fault.startswith("line 2" if members == (2, 3, 4, 5) else "nothing shows that opening")


def test_a_game_that_is_won_needs_no_further_turn():
    assert fault_of(Position(Lexicon(["ball"]), turns=1), None, [Claim(NO_TREE, 1, (0,))]) is not None


def test_a_claim_cannot_rest_on_itself():
    position = Position(Lexicon(RHYMES, [*PROBES, "zzzz"]), turns=0)
    claims = [Claim(NO_TREE, turns, tuple(range(6))) for turns in (6, 10**30)]
    assert fault_of(position, None, claims, "zzzz").startswith("line 2: nothing shows")


def test_a_no_tree_proof_holds_only_for_its_game(trapped_lines, checked, trapped):
    head, *claims = trapped_lines
    assert {"version": 3, "tree": None, "lower_bound": None}.items() <= json.loads(head).items()
    verdict = checked(trapped_lines, trapped)
    assert (verdict.valid, verdict.no_tree, verdict.optimal, verdict.opener) == (True, True, False, "ball")
    assert (verdict.tree, verdict.total, verdict.worst) == (None, None, None)

    longer = Position(trapped.lexicon, mode="hard", turns=6)
    assert checked(trapped_lines, longer).fault == "the proof is for another turn limit: 4"
    verdict = checked([json.dumps(json.loads(head) | {"turns": 6}), *claims], longer)
    assert (verdict.valid, verdict.no_tree) == (False, False)
    assert verdict.fault == "the bucket 'ball:bggg': nothing shows that the claim holds for the guess 'call'"
    assert checked(trapped_lines, Position(trapped.lexicon, turns=4)).fault == "the proof is for hard mode, not normal"
    assert checked(trapped_lines, trapped.after("ball", "gggg")).fault == "the game is already won"
    assert checked(trapped_lines, trapped.after("ball", "yyyy")).fault == "no listed answer fits"
    assert "'ball' is not a legal guess after hill:bggg" in checked(trapped_lines, trapped.after("hill", "bggg")).fault


@pytest.mark.parametrize(
    ("changes", "claim", "error"),
    [
        ({"lower_bound": 30}, "", "'tree' is missing"),
        ({"tree": {"guess": "ball", "wins": True}}, "", "'lower_bound' is missing"),
        ({"version": 1}, "", "'tree' is missing"),
        ({"version": 4}, "", "needs a newer sussed"),
        ({"opener": 3}, "", "'opener' is missing"),
        ({"buckets": None}, "", "'buckets' is missing"),
        ({"buckets": {"ball": 9}}, "", "'buckets' is damaged"),
        ({"buckets": {"ball": {"bggg": "9"}}}, "", "'buckets' is damaged"),
        ({"clues": None}, "", "'clues' is missing"),
        ({"clues": [["near", "a", 1]]}, "", "'clues' is damaged"),
        ({"clues": [["at", "a"]]}, "", "'clues' is damaged"),
        ({"clues": [7]}, "", "'clues' is damaged"),
        ({}, "5 3 0 1 2 | 999", "line 2: expected the numbers of clues"),
        ({}, "5 3 0 1 2 | -1", "line 2: expected the numbers of clues"),
        ({}, "5 | 0", "line 2: expected a claim"),
    ],
)
def test_a_damaged_no_tree_proof_is_an_error(trapped_lines, checked, trapped, changes, claim, error):
    with pytest.raises(InputError, match=error):
        checked([json.dumps(json.loads(trapped_lines[0]) | changes), claim], trapped)


@pytest.mark.parametrize("clue", [["at", "a", 4], ["at", "a", -1], ["at", "q", 0], ["at_most", "a", 0]])
def test_a_clue_must_be_one_of_the_game(trapped_lines, checked, trapped, clue):
    head = json.dumps(json.loads(trapped_lines[0]) | {"clues": [clue]})
    assert checked([head, "5 3 0 1 2 | 0"], trapped).fault.startswith("line 2: not a clue")


def test_a_proof_holds(lines, checked, middling):
    verdict = checked(lines)
    assert (verdict.valid, verdict.optimal, verdict.total) == (True, True, solve(middling).total)


def test_a_raised_bound_is_refused(lines, checked):
    head = json.loads(lines[0])
    assert (
        "its lower bound is" in checked([json.dumps(head | {"lower_bound": head["lower_bound"] + 1}), *lines[1:]]).fault
    )
    guess, bounds = next(iter(head["buckets"].items()))
    colours = next(iter(bounds))
    bounds[colours] += 50
    assert checked([json.dumps(head), *lines[1:]]).fault.startswith(f"the bucket '{guess}:{colours}': nothing shows")


@pytest.mark.parametrize(("guess", "colours"), [("zzzzz", "bbbbb"), ("aback", "ggggy"), ("aback", "?")])
def test_a_bucket_must_be_one_of_the_game(lines, checked, guess, colours):
    head = json.dumps(json.loads(lines[0]) | {"buckets": {guess: {colours: 9}}})
    assert checked([head]).fault.startswith(f"the bucket '{guess}:{colours}': no answer gives these colours")


@pytest.mark.parametrize("mode", MODES)
def test_an_openers_buckets_are_named_and_not_listed(middling, tmp_path, mode):
    position = Position(middling.lexicon, mode=mode)
    opener = solve(position, opener=position.candidates[0], proof=tmp_path / "proof").opener
    proof = read_tree_or_proof(tmp_path / "proof")
    largest, words = max(position.buckets(opener).items(), key=lambda bucket: len(bucket[1]))
    assert largest in proof.buckets[opener]
    assert all(len(claim.members) < len(words) for claim in proof.claims)


def test_a_worse_tree_is_not_optimal(lines, checked, middling, tmp_path):
    worse = solve(middling, opener=middling.legal[0], proof=tmp_path / "worse")
    head = json.loads((tmp_path / "worse").read_text(encoding="utf-8").splitlines()[0]) | {"opener": None}
    assert worse.total > json.loads(lines[0])["lower_bound"]
    assert "nothing shows that opening with" in checked([json.dumps(head), *lines[1:]]).fault


def test_a_dropped_claim_is_refused(lines, checked, middling):
    """The best opener's largest bucket is a claim that the bound cannot do without."""
    head = json.loads(lines[0])
    opener = head["tree"]["guess"]
    buckets = naive.buckets(opener, middling.candidates)
    largest = max(buckets.values(), key=len)
    for guess, bounds in head["buckets"].items():  # any guess that has this bucket may name it
        for colours, words in naive.buckets(guess, middling.candidates).items():
            if words == largest:
                bounds.pop(colours, None)
    assert "nothing shows that opening with" in checked([json.dumps(head), *lines[1:]]).fault


def test_another_game_is_refused(lines, checked, middling):
    other = Position(Lexicon(middling.candidates, [*middling.legal, "zzzzz"]))
    assert checked(lines, other).fault == "the proof is for other word lists"
    assert "normal mode" in checked(lines, Position(middling.lexicon, mode="hard")).fault


def test_damage_is_named(lines, checked):
    assert "line 2: not a set" in checked([lines[0], "9 3 0 0 99999"]).fault
    with pytest.raises(InputError, match="line 3: expected a claim"):
        checked([lines[0], "9 3 0 1 2", "nine"])
    with pytest.raises(InputError, match="damaged JSON"):
        checked([lines[0][:300]])


def test_a_proof_that_does_not_fit_says_so(middling, tmp_path):
    with pytest.raises(InputError, match="larger memory="):
        solve(middling, proof=tmp_path / "proof", memory=200)
    assert not (tmp_path / "proof").exists()


def test_version_1_still_opens():
    assert check(Position(FAMILIES), Path(__file__).with_name("proof-v1.txt")).optimal


@pytest.mark.slow
def test_the_commands(sussed):
    total = sussed("solve", "--lang", "en-original", "salet:bbbby", "--proof", "p", "--json").json["total"]
    verdict = sussed("check", "p", "--json").json
    assert (verdict["optimal"], verdict["total"]) == (True, total)
    assert not sussed("check", "p", "--lang", "en-2022", "--json", status=1).json["valid"]


@pytest.mark.parametrize(("opener", "total"), [("salet", 8122), ("trace", None)])
@pytest.mark.slow
def test_an_opener_in_hard_mode(original, tmp_path, opener, total):
    position = Position(original.lexicon, mode="hard")
    solve(position, opener=opener, proof=tmp_path / "proof", threads=1)
    verdict = check(position, tmp_path / "proof")
    assert (verdict.fault, verdict.total, verdict.no_tree) == (None, total, total is None)


@pytest.mark.slow
def test_the_commands_without_a_tree(sussed):
    sussed("solve", "--lang", "en-original", "--hard", "--turns=4", "batch:bgggg", "--proof", "p", status=1)
    said = " ".join(sussed("check", "p").stdout.split())
    assert said == "The proof holds: no tree wins every game in hard mode, within 4 guesses, after batch:bgggg."
    verdict = sussed("check", "p", "--json").json
    assert (verdict["valid"], verdict["no_tree"], verdict["optimal"], verdict["total"]) == (True, True, False, None)


@pytest.mark.long
def test_the_proof_for_the_original_game(original, tmp_path):
    solve(original, proof=tmp_path / "proof")
    verdict = check(original, tmp_path / "proof")
    assert (verdict.optimal, verdict.total) == (True, 7920)


def test_the_tree_outlives_a_proof_that_does_not_fit(sussed, tmp_path):
    options = ["--lang", "en-original", "salet:bbbbb", "--memory", "1KB", "--proof", "p", "--tree", "t"]
    assert "609 guesses" in sussed("solve", *options, status=2).stdout
    assert [path.name for path in tmp_path.iterdir()] == ["t"]
