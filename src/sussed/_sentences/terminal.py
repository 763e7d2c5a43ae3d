"""What the terminal says. A placeholder named for a command or an option, such as {undo}, is what the player types."""

from sussed._sentences import _, ngettext

# Options, streams and failures.
not_used = _("{option} is not used: {cause}.")
no_difference = _("it makes no difference to {command}")
no_own_list = _("no word list of your own is read")
no_lots_drawn = _("only the strategy {random} draws lots")
no_secret_drawn = _("no secret is drawn")
has_a_secret = _(
    "{command} plays for a secret answer, as if the host did not dodge. For the shortest win, use `{play}`."
)
given_twice = _("{option} was given more than once, and only the last is used.")
option_too_early = _("put {option} after the command: {example}")
only_for_assistant = _("{option} is for the assistant, which is sussed with no command")
only_for_bot = _("{option} goes with {bot}")
has_no_json = _("this is interactive; for JSON, use `{command}`")
input_closed = _("standard input is closed, so nothing can be typed")
output_closed = _("standard output is closed, so there is nowhere to show the result")
out_of_memory = _("out of memory; try shorter lists or a smaller {option}")
for_researchers = _("{command} reports in English only")
interrupted = _("Interrupted.")
try_again = _("{cause}. Try again.")
games_played = ngettext("{done}/{count} game", "{done}/{count} games")

# The rules of a game.
in_normal_mode = _("That is in normal mode.")
in_hard_mode = _("That is in hard mode.")
in_strict_mode = _("That is in strict mode.")
board = _("Board {board}")
on_board = _("Board {board}: {text}")

# The table of suggestions.
word_heading = _("word")
# Translators: a column: the chance that this word is the answer.
chance_heading = _("chance")
# Translators: a column: the most words that can be left after this guess.
worst_heading = _("worst")
risk_of_losing_heading = _("risk of losing")
estimate = _("about {score}")
# Translators: no risk of losing.
no_risk = _("none")
no_risk_found = _("none found")
risk_and_words = ngettext("{risk} ({count} word)", "{risk} ({count} words)")
proven_mark = _("proven best")
rare_mark = _("rare")
uncommon_mark = _("less known")
# Translators: a trap is a set of words that differ in one tile, such as batch, catch and match.
trap_mark = _("in the trap")
tie_legend = _("= as good as the word above")
order_legend = _("A slower word stands higher where it is safer, or better known.")
how_to_see_scope = _("For the details, use {explain}.")
nothing_proven = _("No word here is proven best.")
best_that_can_win = _("The best word that could be the answer: {word}.")
best_probe = _("The best word that only tests letters: {word}.")
has_no_score = _("This strategy has no score for a word that it would never play.")
score_of_first = _("The first suggestion has {score}.")
score_of_first_word = _("The first suggestion, {word}, has {score}.")

# The words and letters that are left.
answers_label = _("Answers:")
other_words_label = _("Other words:")
words_and_more = ngettext("{words} and {count} more", "{words} and {count} more")
where_letters_stand = ngettext(
    "Where each letter stands, in {count} word:", "Where each letter stands, in {count} words, each counted once:"
)
tile_heading = _("tile {tile}")
# Translators: a column: how many times a letter is in the word. The next two list the tiles where it is, or is not.
copies_heading = _("copies")
at_heading = _("at")
not_at_heading = _("not at")
exact_copies = _("exactly {copies}")
least_copies = _("at least {copies}")
no_letter_known = _("No letter is known to be in the word.")
letters_absent = _("Not in the word: {letters}")

# Repairs.
mistyped = _("Was a colour mistyped?")
choose_repair = _("Type a letter to repair it:")
repair = _("row {row} as {changed} ({reason})")
repair_and_word = _("row {row} as {changed} ({reason}); then {word} fits")
no_repair = _("More than one row may be mistyped. Change a row with {edit}, or take back the last with {undo}.")

# The assistant: before and after a game.
greeting = _("Type {help} at any time, or {undo} to take back a row.")
how_to_play_in_language = _("These are English words. For words in your own language, start with `{command}`.")
# Translators: what a player types to answer a question. Its first letter works too.
yes = _("yes")
# Translators: what a player types to answer a question. Its first letter works too.
no = _("no")
how_to_give_letter_and_length = _("{game} shows the first letter and the length. For M and seven tiles, type m7.")
how_to_give_letter = _("{game} shows the first letter. Type it, or your first guess.")
how_to_give_length = _("In {game}, the length changes from day to day. Type the number of tiles, or your first guess.")
ask_letter_and_length = _("First letter and length")
ask_letter = _("First letter")
ask_length = _("Number of tiles")
letter_is_missing = _("give the first letter too")
length_is_missing = _("give the number of tiles too")
game_in_progress = _("You have a game in progress: {rows}")
how_to_resume = _("Press Enter or type {resume} to go on with it. A new first guess replaces it.")
type_first_guess = _("Type a first guess, then.")
nothing_to_resume = _("There is no game to resume.")
plays_today = _("Are you playing today's Wordle in the New York Times? Type {yes} or {no}.")
why_it_asks = _("Its past answers seldom return, and knowing that saves guesses. This is asked only once.")
date_is_on = _("The Times's answers from before {day} count as unlikely. Type {off} to stop that.")
date_is_off = _("Past answers count like any others. Type {today} to make them unlikely.")
game_so_far = _("Your game so far: {rows}")
game_is_won = _("this game is won; type {commands}")
confirm_new_game = _("This game is not over. Type {new} again to give it up.")
out_of_turns = _("Out of turns. Type {review} to see where it went, or {new} for another game; or play on.")
needs_earlier_lists = _("This game needs a withdrawn word, so it goes on with the lists of sussed {edition}.")
has_no_grade = _("The game has no grade, as a colour must be mistyped ({cause}). You can still edit that row.")

# The assistant: during a game.
ask_guess = _("Guess {turn} (number or word)")
ask_guess_or_hint = _("Guess {turn} (word, or {hint})")
ask_colours = _("Colours for {word} ({keys}, left to right)")
ask_colours_leftward = _("Colours for {word} ({keys}, right to left)")
ask_unclear = _(
    "{mark} on tile {place} hides its colour. Type {yellow} if that letter is elsewhere too, or else {grey}"
)
how_to_change_word = _("Type {undo} to change the word.")
name_a_word = _("name a word")
no_such_suggestion = _("there is no suggestion {number}")
no_list_with_hints = _("there is no list of suggestions with {option}; type a word, or {hint}")
too_many_colours = ngettext(
    "those are too many colours for {count} unsolved board", "those are too many colours for {count} unsolved boards"
)
no_more_suggestions = _("No other word is worth playing.")
how_to_edit = _("give the row and its colours, as in: {example}")
dropped = _("Dropped {word}, for this game and later ones. That cost no turn.")
dropped_for_now = _("Dropped {word}, for this game. That cost no turn.")

# The assistant's help. Each line stands beside what the player types.
help_opening = _("Play a word in your game. Then give me that word, or its number in the list, and its colours.")
help_colours = _("g is green, y yellow and b grey, first tile first")
help_other_colours = _("digits and pasted squares work too, and x . - _ for grey")
help_own_colours = _("this game's own letters for the same three")
help_at_once = _("a word and its colours at once")
help_by_number = _("the same for the first word in the list")
help_adversary = _("against this host a word is enough, as its colours follow; type them if yours differ")
help_boards = _("the colours of several boards")
help_undo = _("take back the last row")
help_edit = _("change row 2: its word, its colours, or both")
help_repair = _("apply the repair with that letter")
help_refused = _("drop a word that your game refused: the one named, just typed, or suggested first")
help_more = _("further suggestions")
help_rate = _("what a word of your own is worth")
help_explain = _("what a proven word is proven for")
help_why = _("name the row and tile that rule a word out")
help_hint = _("a count, then a letter, then a word")
help_list = _("every word that still fits, with its chance")
help_letters = _("what is known of each letter")
help_date = _("whether the Times's past answers count as unlikely; a day such as {day} works too")
help_review = _("grade your guesses; after a loss, name the answer")
help_history = _("your finished games")
help_new = _("start another game")
help_quit = _("leave; the game is kept for next time")
help_closing = _("To play a word that is also a command, give its colours with it: {example}")

# A game that sussed hosts.
find_word = ngettext("Find the word of {count} tile.", "Find the word of {count} tiles.")
find_words = ngettext("Find a word of {count} tile on each board.", "Find a word of {count} tiles on each board.")
starts_with = _("It starts with {letter}, and so must every guess.")
host_dodges = _("The host dodges: it keeps as many words possible as it can.")
how_to_play = _(
    "Type a word. `{hint}` helps in steps, and `{quit}` gives up. "
    "To play a word that is a command, type it in capitals."
)
ask_turn = _("Guess {turn}")
ask_turn_of = _("Guess {turn} of {turns}")
you_won = ngettext("You won in {count} guess!", "You won in {count} guesses!")
word_was = _("The word was {word}.")
words_were = _("The words were {words}.")
word_could_be = _("The word could still be {word}.")
words_left = ngettext("{count} word left", "{count} words left")
bot_found = ngettext("Found {word} in {count} guess.", "Found {word} in {count} guesses.")
bot_found_late = ngettext(
    "Found {word} in {count} guess, past the limit.", "Found {word} in {count} guesses, past the limit."
)
shortest_win = _("No win is shorter: proven.")
shortest_win_with_opener = _("No win with that opener is shorter: proven.")

# A review.
no_share = _("{text} is neither a file nor text with coloured squares")
paste_the_share = _("paste the text that the game's Share button copies, or write each guess as GUESS:COLOURS")
file_takes_no_game = _("with {file}, give each game on a line of the file, and any {answer} on that line")
grid_is_no_game = _("a grid with no guesses is no game of yours")
grid_heading = _("What each row may have been, with {answer} as the answer:")
such_as_heading = _("such as")
words_heading = _("words")
# Translators: narrow columns: the words expected to be left, those left, two marks, and the best word to play.
expected_heading = _("expected")
left_heading = _("left")
skill_heading = _("skill")
luck_heading = _("luck")
best_heading = _("best")
# Translators: a column: the guesses that this choice cost, on average.
lost_heading = _("lost")
risk_heading = _("risk")
lost_legend = _("'lost' is expected guesses, against the best word.")
estimate_legend = _("A ~ marks an estimate.")
left_after_row = _("Left: {words}")
bot_played = _("The bot played: {words}")
your_game = _("You")
bots_game = ngettext("The bot: {count} guess", "The bot: {count} guesses")

# The history.
no_history = _("No finished games to show. Finish one in the assistant or in `{play}`, or keep one with `{save}`.")
games_saved = ngettext("That game is in your history.", "Those {count} games are in your history.")
games_imported = ngettext("Added {count} new game to your history.", "Added {count} new games to your history.")
games_exported = ngettext("Wrote {count} game to {file}.", "Wrote {count} games to {file}.")
# Translators: the streak is the number of games won in a row.
record = ngettext("{count} game, {won} won, streak {streak}.", "{count} games, {won} won, streak {streak}.")
games_won = ngettext("{count} finished game, {won} won.", "{count} finished games, {won} won.")
mean_win = _("A win takes {mean} guesses on average.")
mean_win_and_bots = _("A win takes {mean} guesses on average, where the bot takes {bot}.")
mean_skill = _("Skill is {skill} on average.")
skill_up = _("Lately it is up by {change}.")
skill_down = _("Lately it is down by {change}.")
skill_steady = _("Lately it is steady.")
mean_luck = _("Luck is {luck} on average, where 50 is usual.")
often_grey_letter = ngettext(
    "The commonest slip is to play a letter that was grey: {count} time.",
    "The commonest slip is to play a letter that was grey: {count} times.",
)
often_same_place = ngettext(
    "The commonest slip is to play a yellow in the same place again: {count} time.",
    "The commonest slip is to play a yellow in the same place again: {count} times.",
)
often_dropped_letter = ngettext(
    "The commonest slip is to leave out a letter that was found: {count} time.",
    "The commonest slip is to leave out a letter that was found: {count} times.",
)
often_moved_green = ngettext(
    "The commonest slip is not to keep a green in its place: {count} time.",
    "The commonest slip is not to keep a green in its place: {count} times.",
)
bot_heading = _("bot")
# Translators: a column of numbers.
guesses_heading = _("guesses")
words_played_heading = _("words played")
games_heading = _("games")
day_heading = _("day")
game_heading = _("game")
result_heading = _("result")
own_list = _("own list")
hard_game = _("{game}, hard")
strict_game = _("{game}, strict")
game_of_length = ngettext("{game}, {count} tile", "{game}, {count} tiles")
game_of_boards = ngettext("{game}, {count} board", "{game}, {count} boards")

# Difficulty.
played_from = _("Played by the strategy {strategy}, from each of: {openers}.")
limit = ngettext("The limit is {count} guess.", "The limit is {count} guesses.")
no_limit = _("There is no limit.")
answer_heading = _("answer")
familiarity_heading = _("familiarity")
common_mark = _("common")
# Translators: a word that is fairly well known.
known_mark = _("known")
impolite_mark = _("impolite")
offensive_mark = _("offensive")
# Translators: a column: the games lost.
losses_heading = _("losses")
by_opener_heading = _("by opener")
traps_heading = _("traps")
hardest_shown = ngettext(
    "The hardest {shown} of {count} answer; {option} shows more.",
    "The hardest {shown} of {count} answers; {option} shows more.",
)
traps = ngettext(
    "{count} trap, of words one tile apart and too many to try one by one:",
    "{count} traps, of words one tile apart and too many to try one by one:",
)
largest_shown = ngettext(
    "The largest is shown; {option} shows more.", "The largest {count} are shown; {option} shows more."
)
no_traps = _("The list has no traps.")
none_trapped = _("No word named is in a trap of listed answers.")
holds_csv = _("{file} holds CSV, whatever its name says. A spreadsheet will open it if it ends in .csv.")

# Word lists.
word_length = ngettext("A word has {count} tile.", "A word has {count} tiles.")
answers_listed = ngettext("{count} answer: {words}", "{count} answers: {words}")
guesses_listed = ngettext("{count} legal guess: {words}", "{count} legal guesses: {words}")
skipped_line = _("Skipped {file}, line {line}: {reason}")
lists_heading = _("lists")
credit_heading = _("source and licence")
name_heading = _("name")
rules_only = _("Letter rules only, for a list or Hunspell dictionary that you give with {option}: {languages}")

# Serving the page.
port_in_use = _("port {port} is in use; choose another with {option}, or {option} 0 for any free one")
serving = _("Serving on {address}  (Ctrl-C stops it)")
open_to_others = _("Warning: anyone who can reach {host} can use this server and its CPU. It has no login.")
server_reads_no_files = _(
    "the page knows only bundled games, and the server reads no files; drop a list on the page, under Options"
)

# The named games.
rules_heading = _("rules")
of_boards = ngettext("{count} board", "{count} boards")
of_turns = ngettext("{count} turn", "{count} turns")
gives_first_letter = _("the first letter is given")
has_adversary = _("the host dodges")
is_daily = _("past answers are unlikely")
no_tie = _("sussed has no tie to any of these games. Its word lists are its own, so a game may refuse a word.")
game_against_adversary = _("{game}, where the host dodges")
game_with_first_letter = _("{game}, first letter given")
