"""A game under way: where it stands, notes and warnings, repairs and hints."""

from sussed._sentences import _, ngettext

# Where one board stands.
solved = ngettext("Solved in {count} guess: {word}.", "Solved in {count} guesses: {word}.")
solved_late = ngettext(
    "Solved in {count} guess: {word}, past the limit.", "Solved in {count} guesses: {word}, past the limit."
)
no_word_fits = _("No word fits these colours.")
no_word_fits_known = _("No word fits these colours and the known letters.")
possible_answers = ngettext("{count} possible answer.", "{count} possible answers.")
legal_guesses = ngettext("{count} legal guess.", "{count} legal guesses.")
answers_fit = ngettext("{count} answer fits.", "{count} answers fit.")
others_fit_too = ngettext("{count} other legal word fits too.", "{count} other legal words fit too.")
only_others_fit = ngettext(
    "No listed answer fits, so carrying on with all legal words: {count} fits.",
    "No listed answer fits, so carrying on with all legal words: {count} fit.",
)

# Where several boards stand.
all_boards_solved = ngettext(
    "All {boards} boards solved in {count} guess.", "All {boards} boards solved in {count} guesses."
)
some_boards_solved = ngettext("{solved} of {count} board solved.", "{solved} of {count} boards solved.")

# Headlines.
it_is = _("It is {word}.")
it_is_almost_surely = _("It is almost surely {word}.")
one_board_is = _("One board is {word}.")
one_board_is_almost_surely = _("One board is almost surely {word}.")
chance_to_win = _("{word} has a {chance} chance to win.")

# Notes.
no_second_copy = _("The grey {letter} in {guess} means no second {letter}.")
no_further_copy = _("The grey {letter} in {guess} means no further {letter}.")
hidden_words = ngettext(
    "One of the words that fit is offensive, and is hidden.",
    "{count} of the words that fit are offensive, and are hidden.",
)
last_turn = _("This is the last turn.")
playing_on = _("No turns are left; playing on.")
unsafe_opener = _("{word} is an opener that cannot always win: some answer takes too long, however well you go on.")
unsafe_hard_opener = _(
    "In this mode, {word} is an opener that cannot always win: some answer takes too long, however well you go on."
)

# Known letters that the rows rule out. `by_row` and `by_given` are clues, such as "tile 2 must be 'a'".
row_against_pattern = _("Row {row} conflicts with the pattern: by {guess}, {by_row}, but by the pattern, {by_given}.")
first_tile_is_green = _("A colour in row {row} must be mistyped: the first letter is given, so it is always in place.")
row_against_letters = _("Row {row} conflicts with the known letters: by {guess}, {by_row}, but by those, {by_given}.")
known_rules_out = ngettext(
    "The rows alone leave {count} answer, but it conflicts with the pattern or the known letters.",
    "The rows alone leave {count} answers, but each conflicts with the pattern or the known letters.",
)

# The three sentences of a trap's warning. The last depends on the mode.
trap = ngettext("Trap: {count} word fits {pattern}.", "Trap: {count} words fit {pattern}.")
turns_left = ngettext("Only {count} turn is left.", "Only {count} turns are left.")
trap_in_normal_mode = _("Trying them one by one may lose; a word with several of their letters tells them apart.")
trap_in_hard_mode = _("Once those tiles are green, this mode can only try them one by one.")

# What a repair takes to have been mistyped.
wrong_tiles = ngettext("tile {places}", "tiles {places}")
tiles_swapped = _("tiles {first} and {second} swapped")
# Translators: twins are two tiles with the same letter. It was their colours that were swapped.
twins_swapped = _("the twins in tiles {first} and {second} swapped")
# Translators: the row's colours were typed in the opposite order.
typed_backwards = _("typed backwards")

# Hints.
words_on_boards = _("Words left on the unsolved boards: {counts}.")
hint_of_letter = _("A good next guess has {letter} as tile {place}.")
hint_of_word = _("Try {word}.")

# Why a word is not the answer. The reason is a whole sentence, less its full stop.
still_fits = _("{word} still fits")
# Translators: it ends a clause with a full stop.
why_not = _("{reason}.")
why_not_on_board = _("Board {board}: {reason}.")

# Steps that cannot be taken.
nothing_to_undo = _("there is no row to undo")
no_such_row = _("there is no row {row}")
nothing_to_refuse = _("{word} is not in the word list, so it will not be suggested")
