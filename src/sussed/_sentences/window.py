"""What the desktop window says."""

from sussed._sentences import _, ngettext

# Buttons.
hint = _("Hint")
bot_step = _("Bot step")
bot_plays = _("Bot plays")
new_game = _("New game")
enter = _("Enter")
erase = _("Erase")
language = _("Language: {name}")
length = _("Length: {length}")
strategy = _("Strategy: {name}")
hard_on = _("Hard: on")
hard_off = _("Hard: off")
strict_on = _("Strict: on")
strict_off = _("Strict: off")

# Menus.
own_lists = _("Your lists")
tiles = ngettext("{count} tile", "{count} tiles")
how_to_choose = _("Click one, or type its name. Escape closes this.")
enter_chooses = _("{typed}: Enter chooses {choice}.")
no_choice = _("Nothing begins with {typed}.")

# The game.
how_to_play = _("Type a word, or let the bot play.")
thinking = _("The bot is thinking...")
how_to_take_hint = _("Press Enter to play {word}, or type your own word.")
left = ngettext("{count} left", "{count} left")
won = ngettext("Sussed in {count} guess: {word}", "Sussed in {count} guesses: {word}")
lost = _("Out of turns. The word was {word}.")
not_a_letter = _("{letter} is not a letter in {language}.")
row_breaks_mode = _("Row {row} breaks that mode. Turn it on for your next game.")
bot_stopped = _("The bot has stopped. Ask for a hint or a step to start it again.")
strategy_failed = _("The strategy failed. The terminal says why.")

# What the machine lacks.
no_font = _("No font here has {character}. Install the font {font}.")
no_display = _("there is no display")
cannot_open = _("cannot open a window ({cause}); `{play}` works in the terminal")
other_pygame = _("the window needs pygame-ce {oldest} or later, but {package} is installed")
broken_pygame = _("the window needs pygame-ce {oldest} or later, but the pygame here is broken ({cause})")
reinstall = _("run `{uninstall}`, then `{install}`")
