"""A review: remarks on each row, the game as a whole, and games that cannot be reviewed."""

from sussed._sentences import _, ngettext

# The choice of a guess. `risk` is a percentage, and `lost` a fraction of a guess such as 0.35.
only_word = _("{guess} was the only word left.")
unlisted = _("{guess} is not in the word list.")
gave_up_sure_win = _("{guess} gave up a sure win: it loses {risk} of the time, where {best} wins for any answer.")
could_not_win = _("{guess} could not win on the last turn; {best} could.")
not_likeliest = _("{guess} was not the likeliest word; {best} was.")
added_risk = _("{guess} added {risk} to the chance of losing; {best} was safer.")
as_good_as_any = _("{guess} was as good as any word.")
nothing_quicker = _("We found nothing quicker than {guess}.")
nothing_new = _("{guess} could tell you nothing new; {best} was the way on.")
fine_choice = _("{guess} was a fine choice; {best} is only a shade better.")
fair_try = _("{guess} was a fair try; {best} does a little more.")
cost = _("{guess} cost {lost} guesses; {best} was the quicker way on.")
cost_about = _("{guess} cost about {lost} guesses; {best} was the quicker way on.")

# How its colours fell.
was_the_answer = _("{guess} was the answer, out of {words}.")
left = ngettext("{guess} left {count} word.", "{guess} left {count} words.")
left_and_expected = ngettext(
    "{guess} left {count} word, with {expected} expected.", "{guess} left {count} words, with {expected} expected."
)
lucky = ngettext(
    "Lucky: {guess} left {count} word, with {expected} expected.",
    "Lucky: {guess} left {count} words, with {expected} expected.",
)
unlucky = ngettext(
    "Unlucky: {guess} left {count} word, with {expected} expected.",
    "Unlucky: {guess} left {count} words, with {expected} expected.",
)
missed = _("Unlucky: {guess} had a {chance} chance to be the answer, and missed.")

# The row that mattered most.
no_choice = _("Only {guess} was left to play.")
key_row_gambled = _("Row {row} mattered most: {guess} won, but it was a gamble.")
key_row_gave_up = _("Row {row} mattered most: {guess} gave up a sure win.")
key_row_added_risk = _("Row {row} mattered most: {guess} added {risk} to the chance of losing.")
key_row_cost = _("Row {row} mattered most: {guess} cost {lost} guesses.")
key_row_cost_about = _("Row {row} mattered most: {guess} cost about {lost} guesses.")
key_row_won = _("Row {row} mattered most: {guess} was the answer, out of {words}.")
key_row_left = ngettext(
    "Row {row} mattered most: {guess} left {left} of {count} word.",
    "Row {row} mattered most: {guess} left {left} of {count} words.",
)

# The game as a whole. A `result` is such as 4/6.
solved = ngettext("Solved in {count} guess.", "Solved in {count} guesses.")
solved_late = ngettext(
    "Solved in {count} guess, past the limit of {limit}.", "Solved in {count} guesses, past the limit of {limit}."
)
got_away = _("That one got away.")
unfinished = ngettext("Unfinished after {count} guess.", "Unfinished after {count} guesses.")
marks = _("Skill {skill} and luck {luck}, out of {top}.")
share_title = _("sussed {result}, skill {skill}, luck {luck}")
did_you_mean = _("Did you mean {word}?")

# Games that cannot be reviewed.
no_guesses = _("there is no guess to review")
no_word_fits = _("no word fits these guesses and colours; check them, or give the answer")
no_colours = _("{guess} has no colours, and the answer is not known")
give_colours = _("write it as GUESS:COLOURS, or give {answer}")
typed_against_answer = _("{guess} against {answer} gives {actual}, not {typed}")
typed_against_share = _("{guess} was shared as {actual}, not {typed}")
shared_against_answer = _("{guess} against {answer} gives {actual}, not {shared} as shared")
