"""How an error is laid out. Each cause and each remedy is whole in itself."""

from sussed._sentences import _

# Translators: both are clauses, with no capital and no full stop, as are most of the errors below.
cause_and_remedy = _("{cause}; {remedy}")
in_row = _("row {row}: {cause}")
# Translators: a word or a letter in quotation marks, within a sentence.
quoted = _("'{text}'")

not_a_whole_number = _("{name} must be a whole number from {least} to {most}, not {given}")
not_a_whole_number_from = _("{name} must be a whole number from {least} up, not {given}")
not_a_choice = _("{name} must be one of {choices}, not {given}")
needs_extra = _("{command} needs the extra {extra}: run `{install}`, or `{install_in_clone}` in a clone")
