"""A review: what a coach says of each row and of the whole game, and games that cannot be reviewed."""

from sussed._sentences import _, ngettext

# A guess that won.
only_word = _("{guess} was the only word left.")
unlisted = _("{guess} is not in the word list.")
best_and_right = ngettext(
    "{guess} was the right pick from {count} word.", "{guess} was a top pick from {count} words, and it was right."
)
was_the_answer = ngettext(
    "{guess} was the answer, out of {count} word.", "{guess} was the answer, out of {count} words."
)
long_shot = ngettext(
    "{guess} was a long shot among {count} word, and it came off.",
    "{guess} was a long shot among {count} words, and it came off.",
)
gamble_won = _("{guess} won, but it was a gamble.")
was_sure = _("{best} was sure to win in time.")
was_safer = _("{best} was safer.")
solved_boards = ngettext("{guess} solved board {boards}.", "{guess} solved boards {boards}.")

# A guess that was as good as any that sussed found.
# Translators: an opener is the first guess of a game.
top_opener = _("{guess} is one of the best openers.")
top_choice = _("{guess} was a top choice.")
top_probe = _("{guess} was a clever choice: a word to narrow things down, not to win.")
tells_all_apart = ngettext(
    "{guess} was a top choice: it would settle the {count} word.",
    "{guess} was a top choice: whatever its colours, you would know which of the {count} words it was.",
)
best_last_try = _("{guess} was as likely as any word. There was no way to tell.")

# A guess that was slower.
good_opener = _("{guess} is a good opener.")
fair_opener = _("{guess} is a fair opener.")
slow_opener = _("{guess} is a slow opener.")
good_choice = _("{guess} was a good choice.")
# Translators: a slip is a guess that ignores a clue.
good_but = _("{guess} did well, despite a slip.")
fair_try = _("{guess} was a fair try.")
slow_choice = _("There was a better word than {guess}.")
nothing_new = _("{guess} could not narrow things down.")

# A guess that was riskier.
gave_up_sure_win = _("{guess} gave up a sure win, which {best} would have kept.")
added_risk = _("{guess} made losing more likely than {best} would have.")
not_likeliest = _("{guess} was less likely than {best}.")
could_not_win_but = _("{guess} could not win on the last turn; {best} could.")

# Slips. A `letter` may be several, as in "L or R".
knew_it_was_grey = _("You already knew that there was no {letter}.")
knew_the_copies = ngettext(
    "You already knew that {letter} was there only once.",
    "You already knew that {letter} was there only {count} times.",
)
knew_the_wrong_place = _("You already knew that {letter} was not in place {place}.")
knew_the_place = _("You already knew that {letter} was in place {place}.")
knew_it_was_there = ngettext(
    "You already knew that {letter} was in the word.", "You already knew that {letter} was in the word {count} times."
)

# Why the better word was better.
opener_tries = _("{best} does better by trying {letters}.")
only_one_fit = _("Only one answer still fit: {best}.")
could_have_won = _("{best} could have won there and then.")
could_have_solved = _("{best} could have solved a board.")
was_used = _("{guess} had been the answer before, and {best} was more likely.")
was_likelier = _("{best} was more likely to be the answer.")
tries_and_tells = _("{best} would have tried {letters}, and told {words} apart. {guess} cannot.")
tells_apart = _("{best} would have told {words} apart. {guess} cannot.")
tries_and_leaves_fewer = _("{best} would have tried {letters}, and left fewer words on average.")
leaves_fewer = _("{best} would have left fewer words on average.")
is_quicker = _("{best} usually gets to the answer sooner.")

# How the colours fell.
lucky = ngettext("You were lucky: {guess} left just {count} word.", "You were lucky: {guess} left just {count} words.")
unlucky = ngettext(
    "You were unlucky: {guess} still left {count} word.", "You were unlucky: {guess} still left {count} words."
)

# The one thing to take away.
key_row = _("Look again at row {row}, where {best} would have done more than {guess}.")
key_row_slipped = _("Look again at {guess}, in row {row}.")
key_row_gave_up = _("Look again at row {row}, where {guess} gave up a sure win.")
key_row_gambled = _("{guess} won in row {row}, but it was a gamble.")
key_row_opener = _("What would help most is a stronger opener than {guess}, such as {best}.")
no_choice = _("Only {guess} was left to play.")
fine_hit = ngettext("{guess} was quite a hit, out of {count} word.", "{guess} was quite a hit, out of {count} words.")
hole_in_one = _("A hole in one!")
opener_did_the_work = _("{guess} did all the work.")
faultless = _("Every guess was a top choice.")
well_played = _("Well played. Your best move was {guess}.")

# The game as a whole. A `result` is such as 4/6.
solved = ngettext(
    "Solved in {count} guess, where the bot took {bot}.", "Solved in {count} guesses, where the bot took {bot}."
)
solved_like_the_bot = ngettext("Solved in {count} guess, like the bot.", "Solved in {count} guesses, like the bot.")
solved_late = ngettext(
    "Solved in {count} guess, past the limit of {limit}.", "Solved in {count} guesses, past the limit of {limit}."
)
got_away = _("That one got away.")
unfinished = ngettext("Unfinished after {count} guess.", "Unfinished after {count} guesses.")
# Translators: two marks for a game, each from 0 to 99.
marks = _("Skill {skill} and luck {luck}, out of {top}.")
luck_alone = _("Luck {luck}, out of {top}.")
share_title = _("sussed {result}, skill {skill}, luck {luck}")
share_title_without_skill = _("sussed {result}, luck {luck}")
did_you_mean = _("Did you mean {word}?")

# A bare grid.
grid_needs_answer = _("a grid with no guesses can be read only with its answer")
give_the_answer = _("give it with {answer}")
no_word_for_row = _("No word of the list gives the colours of row {row} against {answer}. Is that the right answer?")

# Games that cannot be reviewed or kept.
no_guesses = _("there is no guess to review")
no_games = _("there is no game to review")
too_many_games = _("there are more than the limit of {limit} games")
no_word_fits = _("no word fits these guesses and colours; check them, or give the answer")
no_colours = _("{guess} has no colours, and the answer is not known")
give_colours = _("write each row as GUESS:COLOURS, or give {answer}")
share_takes_one_board = _("share text is read for one board only")
typed_against_answer = _("{guess} against {answer} gives {actual}, not {typed}")
typed_against_share = _("{guess} was shared as {actual}, not {typed}")
shared_against_answer = _("{guess} against {answer} gives {actual}, not {shared} as shared")
cannot_save_unfinished = _("this game is not finished, so it cannot be kept in the history")
star_sets_no_mode = _(
    "The star before the score only means that you used every clue, so this is graded in normal mode."
)
