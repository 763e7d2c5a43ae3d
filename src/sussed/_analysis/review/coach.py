"""A review in a player's words. A sentence says only what its row's figures show, and leaves them to the table."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from sussed._analysis.review.lessons import Slip
from sussed._sentences import all_of, one_of, review as say
from sussed._session.advice import unsafe_opener

if TYPE_CHECKING:
    from sussed._analysis.review.graded_row import GradedRow

_GOOD, _FAIR = 85, 60  # skill
_WORTH_A_LOOK = 75  # below this skill, a row may be the headline
_LUCKY, _UNLUCKY = 80, 20  # luck
_LONG_SHOT, _REAL_CHANCE = 0.2, 0.1  # of being the answer, or of losing
_SLIPS_BY_WEIGHT = ("grey_letter", "same_place", "moved_green", "dropped_letter")  # the plainest first


def remark(row: "GradedRow") -> str:
    sentences = _on_a_win(row) if row.solved else [*_on_the_choice(row), _on_the_colours(row)]
    return " ".join(filter(None, sentences))


def headline(rows: Sequence["GradedRow"]) -> str:
    """The one thing to take away: the poorest choice, or else praise. A win is at fault only if it risked the game."""
    chosen = [row for row in rows if not row.forced]
    is_quick_win = rows[-1].number <= 2 and rows[-1].solved  # no time to speak of a slow opener
    slow = [] if is_quick_win else [row for row in chosen if not row.solved and row.skill < _WORTH_A_LOOK]
    faulty = [*filter(_is_gamble, chosen), *slow]
    if rows[-1].solved:  # an unsafe opener did no harm this time, and its own row has the warning
        faulty = [row for row in faulty if not _is_unsafe_opener(row)]
    if not faulty:
        return _praise(rows, chosen)
    row = min(faulty, key=lambda row: (not (row.gave_up_sure_win and (row.risk or 0) >= _REAL_CHANCE), row.skill))
    facts = {"row": row.number, "guess": row.guess, "best": row.best}
    if row.solved and not _has_boards(row):
        return say.key_row_gambled(**facts)
    if row.gave_up_sure_win:
        return unsafe_opener(row.guess, row.mode) if _is_unsafe_opener(row) else say.key_row_gave_up(**facts)
    if row.number == 1:
        return say.key_row_opener(**facts)
    return f"{say.key_row_slipped(**facts)} {_on_slip(row)}" if row.slips_made else say.key_row(**facts)


def _praise(rows: Sequence["GradedRow"], chosen: Sequence["GradedRow"]) -> str:
    last = rows[-1]
    if not chosen:
        return say.no_choice(guess=last.guess)
    if last.solved and last.number == 1 and not _has_boards(last):
        return say.hole_in_one()
    if last.solved and last.chance <= _LONG_SHOT and not _has_boards(last):
        return say.fine_hit(guess=last.guess, count=last.before)
    if all(row.number == 1 for row in chosen):
        return say.opener_did_the_work(guess=chosen[0].guess) if last.solved else _on_the_choice(chosen[0])[0]
    if all(row.best == row.guess for row in chosen):
        return say.faultless()
    well_chosen = [row for row in chosen if row.listed and not row.solved and row.skill >= _WORTH_A_LOOK]
    finest = max(well_chosen or chosen, key=lambda row: (row.skill, row.number))
    return say.well_played(guess=finest.guess)


def _is_gamble(row: "GradedRow") -> bool:
    """On the last turn any word is a gamble, so one that won is not held against the player."""
    return row.is_risky and not (row.solved and row.is_last_turn)


def _is_unsafe_opener(row: "GradedRow") -> bool:
    return row.number == 1 and row.always_wins is False and not row.is_last_turn


def _has_boards(row: "GradedRow") -> bool:
    return "," in row.colours


def _on_a_win(row: "GradedRow") -> list[str]:
    guess, count = row.guess, row.before
    if _has_boards(row):
        solved = say.solved_boards(guess=guess, count=len(row.solved), boards=all_of(row.solved))
        return [solved, say.was_safer(best=row.best) if _is_gamble(row) else ""]
    if _is_gamble(row):
        return [say.gamble_won(guess=guess), (say.was_sure if row.gave_up_sure_win else say.was_safer)(best=row.best)]
    if row.forced:
        return [say.only_word(guess=guess) if row.listed else say.unlisted(guess=guess)]
    if row.best == guess and row.chance > _LONG_SHOT:
        return [say.best_and_right(guess=guess, count=count)]
    return [(say.long_shot if row.chance <= _LONG_SHOT else say.was_the_answer)(guess=guess, count=count)]


def _on_the_choice(row: "GradedRow") -> list[str]:
    guess = row.guess
    if _is_unsafe_opener(row):
        warning = unsafe_opener(guess, row.mode)
        return [warning, say.was_sure(best=row.best) if row.gave_up_sure_win else _on_the_better_word(row)]
    if row.best == guess:
        return [_on_the_best_choice(row)]
    if row.is_risky:
        return [_on_risk(row), _on_slip(row), "" if row.is_last_turn else _on_the_better_word(row)]
    if row.tells_nothing:
        return [say.nothing_new(guess=guess), _on_slip(row), _on_the_better_word(row)]
    if row.skill >= _GOOD:
        good = say.good_opener if row.number == 1 else say.good_but if row.slips_made else say.good_choice
        return [good(guess=guess), _on_slip(row)]
    if row.number == 1:
        verdict = say.fair_opener if row.skill >= _WORTH_A_LOOK else say.slow_opener
    else:
        verdict = say.fair_try if row.skill >= _FAIR else say.slow_choice
    return [verdict(guess=guess), _on_slip(row), _on_the_better_word(row)]


def _on_the_best_choice(row: "GradedRow") -> str:
    guess = row.guess
    if row.number == 1:
        return say.top_opener(guess=guess)
    if row.is_last_turn and not _has_boards(row):
        return say.best_last_try(guess=guess)
    if row.before > 2 and row.buckets[0] == 1 and not _has_boards(row):
        return say.tells_all_apart(guess=guess, count=row.before)
    return say.top_choice(guess=guess) if row.fits or _has_boards(row) else say.top_probe(guess=guess)


def _on_risk(row: "GradedRow") -> str:
    guess, best = row.guess, row.best
    if row.is_last_turn:
        less_likely = say.was_used if row.was_used else say.not_likeliest
        return (less_likely if row.fits else say.could_not_win_but)(guess=guess, best=best)
    return (say.gave_up_sure_win if row.gave_up_sure_win else say.added_risk)(guess=guess, best=best)


def _on_slip(row: "GradedRow") -> str:
    """The plainest of its slips, if it made any."""
    slip: Slip | None = min(row.slips_made, key=lambda slip: _SLIPS_BY_WEIGHT.index(slip.kind), default=None)
    if slip is None:
        return ""
    letter, place = slip.letter, slip.place
    match slip.kind:
        case "grey_letter" if slip.copies:
            return say.knew_the_copies(letter=letter, count=slip.copies)
        case "grey_letter":
            greys = [each.letter for each in row.slips_made if each.kind == slip.kind and not each.copies]
            return say.knew_it_was_grey(letter=one_of(greys))
        case "same_place":
            return say.knew_the_wrong_place(letter=letter, place=place)
        case "moved_green":
            return say.knew_the_place(letter=letter, place=place)
    return say.knew_it_was_there(letter=letter, count=slip.copies)


def _on_the_better_word(row: "GradedRow") -> str:
    best, edge = row.best, row.edge
    letters, words = edge.letters and all_of(edge.letters), edge.words and all_of(edge.words)
    if row.before == 1 and edge.chance > 0.5:
        return say.only_one_fit(best=best)
    if edge.chance >= _REAL_CHANCE and not row.chance:
        return (say.could_have_solved if _has_boards(row) else say.could_have_won)(best=best)
    if edge.chance >= max(_REAL_CHANCE, 2 * row.chance):
        return (say.was_used if row.was_used else say.was_likelier)(best=best, guess=row.guess)
    if row.number == 1 and letters:
        return say.opener_tries(best=best, letters=letters)
    if words:
        return (say.tries_and_tells if letters else say.tells_apart)(
            best=best, letters=letters, words=words, guess=row.guess
        )
    if sum(size**2 for size in row.best_buckets) < sum(size**2 for size in row.buckets):  # so it leaves fewer
        return (say.tries_and_leaves_fewer if letters else say.leaves_fewer)(best=best, letters=letters)
    return say.is_quicker(best=best) if row.lost else ""


def _on_the_colours(row: "GradedRow") -> str:
    if _has_boards(row) or row.is_last_turn:
        return ""
    if row.luck >= _LUCKY and row.after < row.expected - 1:
        return say.lucky(guess=row.guess, count=row.after)
    if row.luck <= _UNLUCKY and row.after > row.expected + 1:
        return say.unlucky(guess=row.guess, count=row.after)
    return ""
