"""The rules of a game: its clues, why a word does not fit or may not be played, and colours that cannot be read."""

from sussed._sentences import _, ngettext

# Clues. "It" is the answer, or a guess that must obey them.
# Translators: a tile is one letter's place in a row. In these clues, "it" is the word.
must_be_at = _("tile {place} must be {letter}")
cannot_be_at = _("tile {place} cannot be {letter}")
must_contain = _("it must contain {letter}")
must_contain_copies = ngettext("it must contain {letter} {count} time", "it must contain {letter} {count} times")
cannot_contain = _("it cannot contain {letter}")
can_contain_only = ngettext("it can contain {letter} only once", "it can contain {letter} only {count} times")
grey_before_yellow = _("no word shows {letter} grey and then yellow")

# Labels, each before a whole sentence.
after_row = _("after {row}, {clue}")
on_board = _("board {board}, {cause}")
at_tile = _("row {row}, tile {place}: {cause}; {clue}")

# Why a word is not the answer.
grey_not_yellow = _("if the answer were {word}, the {letter} of {guess} would be grey, not yellow")
grey_not_green = _("if the answer were {word}, the {letter} of {guess} would be grey, not green")
yellow_not_grey = _("if the answer were {word}, the {letter} of {guess} would be yellow, not grey")
yellow_not_green = _("if the answer were {word}, the {letter} of {guess} would be yellow, not green")
green_not_grey = _("if the answer were {word}, the {letter} of {guess} would be green, not grey")
green_not_yellow = _("if the answer were {word}, the {letter} of {guess} would be green, not yellow")
cannot_be_answer = _("{word} cannot be the answer: {clue}")
fits_but_unlisted = _("{word} fits the rows, but is not in the word list")
fits_but_refused = _("{word} fits the rows, but is not in the word list: you refused it")

# Why a word may not be played.
not_in_list = _("{word} is not in the word list")
taken_as_typed = _("{word} is not in the word list; taking it as typed.")
illegal_in_hard_mode = _("{word} is illegal in hard mode: {clue}")
illegal_in_strict_mode = _("{word} is illegal in strict mode: {clue}")
wrong_first_letter = _("{word} cannot be played: every guess must start with {letter}")
no_answer_fits = _("no listed answer fits what is known of the word")
already_won = _("the game is already won")

# Colours.
row_without_colours = _("{text} has no colours; write a row as GUESS:COLOURS, such as crane:bbybg")
unknown_colour = _("tile {place} has the colour {mark}; use g or 2 for green, y or 1 for yellow, b or 0 for grey")
wrong_colour_count = ngettext("{text} gives {count} colour, not {length}", "{text} gives {count} colours, not {length}")
ambiguous_blue = _("🟦 is yellow in Wordle's high contrast and grey in Sutom, and no other mark tells which")
ambiguous_circle = _("{mark} beside squares is a colour in some games, and in Kotobade it may hide yellow or grey")
name_the_game = _("name your game with {game}, or type the colours as g, y and b")
unclear_tile = _("the mark on tile {place} may hide yellow or grey")
say_which_colour = _("type y for it if the answer has that letter elsewhere, and otherwise b, which is far likelier")
unknown_shortcode = _("{name} is a chat program's name for a mark, and sussed does not know it")
paste_the_squares = _("copy the coloured squares from the game itself, or type the colours as g, y and b")

# Several boards.
wrong_set_count = ngettext(
    "there is {count} set of colours, not {boards}; each board needs one",
    "there are {count} sets of colours, not {boards}; each board needs one",
)
board_is_solved = _("it is already solved, so leave its colours empty")
board_is_unsolved = _("it is not solved, so it needs colours; to unsolve it, undo later rows")
boards_differ = _("each board has its own answer")
known_takes_one_board = _("{pattern}, {with} and {without} take one board")
hard_takes_one_board = _("hard mode takes one board: the clues of several would leave no legal word")
strict_takes_one_board = _("strict mode takes one board: the clues of several would leave no legal word")
first_letter_takes_one_board = _("a given first letter takes one board: each board has its own answer")
adversary_takes_one_board = _("a host that dodges plays on one board")

# What is known without a row.
not_one_letter = _("the first letter must be one letter, not {text}")
wrong_pattern_length = ngettext(
    "the pattern {pattern} has {count} tile, not {length}; a dot is an open tile",
    "the pattern {pattern} has {count} tiles, not {length}; a dot is an open tile",
)
too_many_letters = ngettext(
    "{count} letter is said to be in the word, which has room for {length}",
    "{count} letters are said to be in the word, which has room for {length}",
)

# Openers.
one_opener_only = _("this takes one word, not {text}; solve and evaluate take several")
opener_missing = _("{text} lacks a word beside a comma; write several as in parse,clint")
opener_repeated = _("{word} is given twice")
