"""Advice: what a score measures, what a proof covers, past answers, and games that the bot or the host cannot play."""

from sussed._sentences import _, ngettext

# What a strategy's score measures. Each heads a column.
# Translators: these head a column of scores, and also follow a number. This is the guesses still needed, on average.
expected_guesses = _("expected guesses")
guesses_to_win = _("guesses to win")
bits = _("bits")
left_at_worst = _("left at worst")
left_on_average = _("left on average")
# Translators: the groups that a guess splits the words into, by their colours.
buckets = _("buckets")
score = _("score")
cost = _("cost")
won_by_third_guess = _("won by guess 3")
sampled = ngettext(
    "Scores are estimated on a sample of {sample} of the {count} word.",
    "Scores are estimated on a sample of {sample} of the {count} words.",
)

# What a proof covers: a sentence on the guesses, one on the answers, and one on the rules.
proven_among_all = _("Proven best among all legal words.")
proven_among_decent = _("Proven best among all but offensive and doubtful words.")
proven_among_familiar = _("Proven best among familiar words.")
proven_shortest = _("Proven best: no win is shorter.")
# Translators: the host is the program that runs the game. In Absurdle it dodges: it never settles on a word.
against_adversary = _("That is against a host who always keeps the most answers.")
over_answers = ngettext(
    "That is for the one listed answer that fits.",
    "That is over the {count} listed answers that fit, each equally likely.",
)
over_weighted_answers = ngettext(
    "That is over the {count} listed answer that fits, by its weight.",
    "That is over the {count} listed answers that fit, by their weights.",
)
over_words = ngettext(
    "That is for the one word that fits.", "That is over the {count} words that fit, each equally likely."
)
over_weighted_words = ngettext(
    "That is over the {count} word that fits, by its weight.",
    "That is over the {count} words that fit, by their weights.",
)
in_normal_mode = ngettext(
    "In normal mode, it wins all in the {count} turn left.", "In normal mode, it wins all in the {count} turns left."
)
in_hard_mode = ngettext(
    "In hard mode, it wins all in the {count} turn left.", "In hard mode, it wins all in the {count} turns left."
)
in_strict_mode = ngettext(
    "In strict mode, it wins all in the {count} turn left.", "In strict mode, it wins all in the {count} turns left."
)
unlimited_in_normal_mode = _("It holds in normal mode, with no limit.")
unlimited_in_hard_mode = _("It holds in hard mode, with no limit.")
unlimited_in_strict_mode = _("It holds in strict mode, with no limit.")

# Past answers
record_ends = ngettext(
    "The record of past answers ends on {date}. The answer of one later day is not marked down.",
    "The record of past answers ends on {date}. The answers of {count} later days are not marked down.",
)
date_marks_nothing = _("The date marks none of the Times's past answers down, as your list has none of them.")
date_marks_own_words = ngettext(
    "The date marks down the one answer of your list that has been one in the Times's Wordle.",
    "The date marks down the {count} answers of your list that have been one in the Times's Wordle.",
)
game_has_no_dates = _("past answers are known by date only for the Times's game, in English with five tiles")
give_past_answers = _("give this game's own with {past}")

# Errors
unknown_strategy = _("there is no strategy called {name}; choose from {choices}")
nothing_to_rate = _("no word fits these colours, so none can be rated")
too_long_for_shortest_win = _("these lists are too long to search for a shortest win")
name_another_strategy = _("name another strategy with {strategy}, such as minimax")
adversary_has_no_answer = _("a host that dodges has no secret word, so no answer can be given")
needs_first_letter = _("{game} gives the first letter, and every guess must start with it")
give_first_letter = _("give it with {first_letter}, or with {pattern} and a dot for each other tile, as in m......")
nothing_to_play_for = _("no word fits what is known of the answer")
answer_for_each_board = ngettext(
    "{count} board needs {count} answer", "{count} boards need {count} answers, with commas between"
)
unknown_answer = _("the answer {word} is not in the word list")
