"""What is kept for a player between runs, and trouble with it."""

from sussed._sentences import _, ngettext

set_aside = _("Could not open a saved file ({cause}). It is kept as {file}.")
cannot_remember = _("Nothing will be remembered for next time: {cause}.")
left_out_of_history = _("Left out {file}, which could not be opened ({cause}).")
not_an_export = _("it is not a history that sussed exported")
export_would_lose = ngettext(
    "{file} has {count} game that would be lost by writing over it",
    "{file} has {count} games that would be lost by writing over it",
)
import_it_first = _("add them with {import}, or name another file")
in_game = _("game {game}: {cause}")

refused_before = _("Leaving out {words}, refused before; {option} restores them.")
many_refused_before = ngettext(
    "Leaving out {words} and {count} more, refused before; {option} restores them.",
    "Leaving out {words} and {count} more, refused before; {option} restores them.",
)
