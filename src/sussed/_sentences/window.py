"""What the desktop window says."""

from sussed._sentences import _, ngettext

# Buttons.
hint = _("Hint")
# Translators: a button: the bot plays one guess.
bot_step = _("Bot step")
bot_plays = _("Bot plays")
new_game = _("New game")
enter = _("Enter")
erase = _("Erase")
# Translators: keep the colon and its space in these labels, as a long one breaks there.
game = _("Game: {name}")
# Translators: a game with no name or special rule.
plain_game = _("Game: plain")
language = _("Language: {name}")
length = _("Length: {length}")
strategy = _("Strategy: {name}")
hard_on = _("Hard: on")
hard_off = _("Hard: off")
strict_on = _("Strict: on")
strict_off = _("Strict: off")

# Menus.
own_lists = _("Your lists")
own_game = _("Your own game")
any_length = _("Any length")
tiles = ngettext("{count} tile", "{count} tiles")
how_to_choose = _("Click one, or type its name. Escape closes this.")
enter_chooses = _("{typed}: Enter chooses {choice}.")
no_choice = _("Nothing begins with {typed}.")

# The game.
how_to_play = _("Type a word, or let the bot play.")
how_to_play_after_letter = _("The word starts with {letter}. Type the rest, or let the bot play.")
how_to_play_adversary = _("There is no secret: the host dodges. Type a word, or let the bot play.")
progress = _("Guess {turn} of {turns}. Words left on the open boards: {counts}")
progress_without_limit = _("Guess {turn}. Words left on the open boards: {counts}")
thinking = _("The bot is thinking...")
how_to_take_hint = _("Press Enter to play {word}, or type your own word.")
# Translators: words left, in very little room.
left = ngettext("{count} left", "{count} left")
# Translators: "sussed" means worked out.
won = ngettext("Sussed in {count} guess: {word}", "Sussed in {count} guesses: {word}")
won_boards = ngettext("Sussed every board in {count} guess.", "Sussed every board in {count} guesses.")
lost = _("Out of turns. The word was {word}.")
lost_boards = _("Out of turns. You missed {words}.")
lost_to_adversary = _("Out of turns. The word could have been {word}.")
not_a_letter = _("{letter} is not a letter in {language}.")
row_breaks_mode = _("Row {row} breaks that mode. Turn it on for your next game.")
mode_takes_one_board = _("Hard and strict mode take one board, so they are off in this game.")
bot_stopped = _("The bot has stopped. Ask for a hint or a step to start it again.")
strategy_failed = _("The strategy failed. The terminal says why.")
too_many_boards = ngettext(
    "the window has room for {count} board of {length} tiles at most; `{play}` takes more",
    "the window has room for {count} boards of {length} tiles at most; `{play}` takes more",
)

# What the machine lacks.
no_font = _("No font here has {character}. Install the font {font}.")
no_display = _("there is no display")
cannot_open = _("cannot open a window ({cause}); `{play}` works in the terminal")
other_pygame = _("the window needs pygame-ce {oldest} or later, but {package} is installed")
broken_pygame = _("the window needs pygame-ce {oldest} or later, but the pygame here is broken ({cause})")
reinstall = _("run `{uninstall}`, then `{install}`")
