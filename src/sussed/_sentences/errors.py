"""How an error is laid out. Each cause and each remedy is whole in itself."""

from sussed._sentences import _

cause_and_remedy = _("{cause}; {remedy}")
in_row = _("row {row}: {cause}")
