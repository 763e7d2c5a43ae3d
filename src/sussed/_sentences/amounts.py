"""Counts with their nouns, for researchers' reports. A sentence for players is never built from these."""

from sussed._sentences import ngettext

answers = ngettext("{count} answer", "{count} answers")
other_answers = ngettext("{count} other answer", "{count} other answers")
past_answers = ngettext("{count} past answer", "{count} past answers")
games = ngettext("{count} game", "{count} games")
guesses = ngettext("{count} guess", "{count} guesses")
rows = ngettext("{count} row", "{count} rows")
targets = ngettext("{count} target", "{count} targets")
