"""What the service and the page's server say to a player. The page's own sentences are in its JavaScript."""

from sussed._sentences import _, ngettext

# The game of a request
no_list_for_word = ngettext("{word} has {count} tile: {cause}", "{word} has {count} tiles: {cause}")
length_of_pattern = ngettext(
    "The pattern has {count} tile, so this is the game with words of {count}.",
    "The pattern has {count} tiles, so this is the game with words of {count}.",
)
length_changes = _("In {game} the length changes from day to day, and this is for {length} tiles.")
length_of_word = ngettext(
    "{word} has {count} tile, so this is the game with words of {count}.",
    "{word} has {count} tiles, so this is the game with words of {count}.",
)
takes_one_board = _("this takes one board, and this game has several")
where_boards_go = _("{boards} goes with the assistant, suggest, review, play, window and evaluate")
graded_in_hard_mode = _("The share has a star, so this is graded in hard mode.")

# Own lists
your_list = _("your list")
your_file = _("your file")
list_too_long = _("your list has more than {most} words; the command line takes longer ones")
list_gone = _("the server no longer holds that word list; add the file again")
not_for_files = _("{encoding} is an encoding for domain names, not for files")

# Requests that are refused
named_option = _("the {option} option")
request_too_large = _("the request is larger than {most} KB")
too_many_items = _("there may be {most} at most, and there are {given}")
too_many_characters = _("it may have {most} characters at most")
not_a_choice = _("{text} is not known; choose {choices}")
