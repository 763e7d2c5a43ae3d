"""What a player is told about a file that they brought, most often a word list."""

from sussed._sentences import _

# Bytes to text
not_utf8 = _("{file} is not UTF-8; reading it as {encoding}, which gives {word}")
name_another_encoding = _("{encoding} names another.")
name_language_or_encoding = _("{lang} narrows the choice, and {encoding} names another.")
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
is_archive = _("{file} is an archive ({form})")
is_binary = _("{file} is not text but a binary file, as those of Excel and Word are")
type_its_words = _("type its words into a plain text file")
copy_its_words = _("copy its words into a plain text file")
save_as_text = _("save it as CSV or as plain text")
save_as_text_or_unpack = _("save it as CSV or as plain text, or unpack it")
unpack_it = _("unpack it first")
