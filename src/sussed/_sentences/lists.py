"""What a player is told about a file that they brought, most often a word list."""

from sussed._sentences import _, ngettext

on_line = _("line {line}: {cause}")
at_column = _("line {line}, column {column}: {cause}")
given_twice = _("a list is given twice")
words_replaces_both = _("{words} replaces both lists, so it cannot go with {answers} or {guesses}")

# Bytes to text
not_utf8 = _("{file} is not UTF-8; reading it as {encoding}, which gives {word}")
name_another_encoding = _("if that looks wrong, give {encoding}")
name_language_or_encoding = _("if that looks wrong, give {lang} or {encoding}")
unknown_encoding = _("there is no text encoding called {encoding}")
try_common_encodings = _("try utf-8 or windows-1252")
unknown_pages = _("the rules file has the encodings {pages}, but chardet does not know them all")
damaged_gzip = _("{file} is a gzip file that is damaged or cut short")
too_large_unpacked = _("{file} is larger than the limit of {megabytes} MB once unpacked")
line_too_long = _("{file} has a line of more than {limit} characters, which is the limit")

# Files that are not read
is_picture = _("{file} is a {form} picture")
is_pdf = _("{file} is a PDF")
is_database = _("{file} is an SQLite database")
is_document = _("{file} is a spreadsheet or a document")
is_zip = _("{file} is a spreadsheet, a document or a zip archive")
is_archive = _("{file} is a compressed file or an archive")
is_binary = _("{file} is not text but a binary file, as those of Excel and Word are")
is_rich_text = _("this is rich text, which is not read")
is_html = _("this is a web page (HTML), which is not read")
is_xml = _("this is XML, which is not read")
type_its_words = _("type its words into a plain text file")
copy_its_words = _("copy its words into a plain text file")
save_as_text = _("save it as CSV or as plain text")
save_as_text_or_unpack = _("save it as CSV or as plain text, or unpack it")
unpack_it = _("unpack it first")
nested_too_deeply = _("it is nested too deeply")
too_many_words = _("it has more than the limit of {limit} words")
no_words = _("it holds no words")
no_words_but = _("it holds no words (line {line}: {cause})")
packed_words = _(
    "{text} is one run of {letters} letters, and words have 2 to {longest}; "
    "the words need separators, such as spaces or line ends"
)

# Why a line was skipped
title_or_header = _("{text} looks like a title or a header")
title_or_note = _("{text} looks like a title or a note")
title_by_case = _("{text} looks like a title, as no other word is in its case")
header = _("{text} looks like a header")
footer = _("{text} looks like a footer")
count_of_words = _("{text} looks like a count of the words")
ruled_line = _("{text} is a ruled line")
not_one_word = _("{text} is not one word")
far_too_long = _("{text} is far too long for a word")
no_word_in_column = _("no word in column {column}")

# Length and language
only_letter_rules = _("{language} has letter rules but no word list")
give_a_file = _("give a file of words with {words}")
none_of_length = _("{file} has no {length}-tile words, only words of {lengths}")
choose_length = _("choose with {length}")
most_left_out = _("{file}: most words were left out, {left_out} of {total}, as they do not have {length} tiles")
# Translators: keep the double braces, which hold the name of an option.
other_length_reads = ngettext(
    "{{length}} {tiles} reads {count} word of {tiles} tiles", "{{length}} {tiles} reads {count} words of {tiles} tiles"
)
looks_like_language = _("{file} looks like {language}, whose letter rules make other tiles of {word}")
use_language = _("use them with {{lang}} {code}")
other_tiles = _("{file} has the tiles {tiles}, but the letter rules of this game split {word} in another way")
name_language_with_tiles = _("give {lang} with the list's language, or with a rules file that has those tiles")

# Columns
no_such_column = _("it has no column {column}; choose from {columns}")
words_in_which_column = _("the words could be in any of the columns {columns}")
choose_column = _("choose one with {column}")
took_column = _("{file}: took only column {column}, though others hold words too")
choose_another = _("to choose another, give {column}")

# Weights
# Translators: a weight says how likely a word is to be the answer.
no_weights = _("it has no column of numbers beside the words")
weights_need_numbers = _("add one, or leave out {weights}")
no_file_for_weights = _("there is no file to read weights from")
give_weighted_answers = _("give your own answer list with {{answers}} or {{words}}, or leave out {option}")
words_are_no_weights = _("the column {column} holds the words, and so cannot hold the weights")
weights_in_which_column = _("the weights could be in any of the columns {columns}")
choose_weight_column = _("give only the right one the header 'weight', or choose one with {weight_column}")
weight_is_no_number = _("the weight {weight} is not a number")
weight_out_of_range = _("the weight {weight} is not a number from 0 up")
two_decimal_marks = _("this has a decimal comma, and line {other_line} a decimal point; use one")
decimal_or_thousands = _("{weight} may be a decimal or thousands; save without thousands separators")
every_weight_is_zero = _("every weight is zero or missing")
without_weight = ngettext(
    "{file}: {count} word without a weight will rank last, on line {line}",
    "{file}: {count} words without a weight will rank last, the first on line {line}",
)

# JSON and source
json_has_last_comma = _("JSON allows no comma before a closing bracket; remove the comma")
json_has_comment = _("JSON allows no comment here; remove the comment")
json_lacks_comma = _("the JSON needs a comma or a closing bracket here")
json_lacks_quotes = _('JSON needs straight double quotes around this text, as in "lemon"')
json_is_cut_short = _("the JSON is cut short; close its last string and brackets, or copy the whole file again")
json_is_damaged = _("the JSON is damaged here")
# Translators: in these, {language} is a programming language.
bracket_never_closed = _("read as {language}, a bracket is never closed")
string_never_closed = _("read as {language}, a string is never closed")
source_too_large = _("a source file may have at most {megabytes} MB")
string_too_long = _("it has a string of more than {limit} characters; save its words as plain text")
source_too_slow = _("it takes too long to read as {language}; save its words as plain text")
no_array = _("it holds no words: there is no array of strings in it")
no_such_array = _("it has no list {name}; choose from {names}")
several_arrays = _("it holds the lists {names}")
choose_arrays = _("name the answers and the guesses as FIRST,SECOND, or choose one with {column}")
took_answers = _("{file}: took {name} for the answers")
took_guesses = _("{file}: took {name} for the guesses")
left_out_arrays = _("{file}: left out {names}")

# Hunspell dictionaries
is_affix_file = _("this is a Hunspell dictionary's affix file; give the .dic file that goes with it")
stems_alone = _("{file} is a Hunspell dictionary without its .aff file, so only its stems are read")
damaged_affix_file = _("this cannot be read as a Hunspell affix file")
undefined_flags = _("it has flags that its affix file does not define")
dictionary_lacks_length = _("{file} has no {length}-tile words but names, in the letters of this game")
left_out_names = ngettext(
    "{file}: left out {count} form with a capital, as a name or an abbreviation: {word}",
    "{file}: left out {count} forms with a capital, as names or abbreviations, such as {word}",
)
left_out_for_letters = ngettext(
    "{file}: left out {count} form with a letter or a sign that this game lacks: {word}",
    "{file}: left out {count} forms with a letter or a sign that this game lacks, such as {word}",
)
left_out_compounds = _("{file}: left out the compounds that it allows but does not list")
kept_nouns = ngettext(
    "{file}: kept {count} word with a capital as a German noun, though it may be a name: {word}",
    "{file}: kept {count} words with a capital as German nouns, though some may be names, such as {word}",
)
check_length_and_language = _("check {length} and {lang}")

# The dates in a file of past answers.
no_such_day = _("{date} is no real day, if it is written like the other dates")
two_days = _("{date} may be {one} or {other}")
days_not_found = _("it seems to have dates, but not one that can be read for each word")
write_days_plainly = _("give each word's date on its line, written as in 2026-02-01")
