"""Typed words that are no words, and games and lists that are not to be had."""

from sussed._sentences import _, ngettext

not_text = _("{word} holds bytes that are not text")
has_a_space = _("{word} holds a space or a control character")
foreign_letter = _("{word} has {tile}, which is not a letter in {language}")
has_kanji = _("{word} has the kanji {tile}; type the word's reading in kana")
wrong_length = ngettext("{word} has {count} tile, not {length}", "{word} has {count} tiles, not {length}")
no_word_has_that_length = ngettext(
    "{word} has {count} tile; words have {shortest} to {longest}",
    "{word} has {count} tiles; words have {shortest} to {longest}",
)

unknown_language = _(
    "there is no language called {name}; give a code such as de, a name such as German or Deutsch, or a .toml file. "
    "`{command}` lists them"
)
unknown_locale = _("sussed does not speak {name}; choose from {codes}")
game_is_no_language = _("{name} is a game, and not a language")
language_is_no_game = _("{name} is a language, and not a game")
try_named_game = _("try {game} {name}")
try_language = _("try {lang} {code}")
unknown_named_game = _("sussed knows no game called {name}; choose from {names}, or give a game's .toml file")
game_has_other_lengths = _("{game} has words of {lengths} tiles, and not of {count}")
no_list_of_that_length = _("{language} has no list of {length}-tile words, only of {lengths}")
give_your_own = _("give your own with {words}")
too_many_words = _("the lists hold more than the limit of {limit} words")
no_answer_would_be_left = _("that would leave no answer in the list")

# Translators: the player types the word "today" in English.
bad_date = _("the date must be today, or a real day written as in 2026-02-01, not {date}")
