"""Reading a screenshot."""

from sussed._sentences import _, ngettext

# Pictures that cannot be read
not_a_picture = _("that is not a picture that sussed can read; a screenshot as PNG or JPEG is best")
damaged = _("that picture is damaged, or was cut short")
too_many_pixels = _("that picture has more than {millions} million pixels; crop it to the board")
no_board = _("there is no board in that picture")
boards_differ = _("the boards in that picture do not show the same words, or one is cut off")
no_rows = _("that picture shows no played row with letters")
other_letters = _("the letters in that picture do not read as words in {language}; choose your game or its language")
other_length = ngettext(
    "the rows in that picture have {count} tile, and this game has no such words; choose your game or its language",
    "the rows in that picture have {count} tiles, and this game has no such words; choose your game or its language",
)

# Doubts
row_is_covered = _("Row {row} is partly covered.")
letters_are_unclear = _("The letters of row {row} are hard to read.")
colours_are_unclear = _("The colours of row {row} are hard to tell.")
row_does_not_fit = _("The colours of row {row} do not fit the winning word.")
word_is_unlisted = _("The word in row {row} is not in our list.")
# Translators: here {row} is the number of rows that it shows.
rows_may_be_hidden = _("Some rows may be hidden, as the picture shows only {row}.")
row_may_be_unplayed = _("Row {row} may be typed, but not yet played.")

# In the terminal
taken_for = _("{reason} sussed read it as {reading}.")
taken_for_one_of = _("{reason} sussed read it as {reading}, but it may be {others}.")
correct_the_rows = _("To correct a row, type these in place of {option}: {rows}")
not_saved_in_doubt = _("a game with a row in doubt is not saved; give its rows in place of {option}")
