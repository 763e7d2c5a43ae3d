"""Files that cannot be read or written, and lines that were left out."""

from sussed._sentences import _, ngettext

cannot_read = _("cannot read {file}: {cause}")
cannot_write = _("cannot write {file}: {cause}")
no_such_file = _("No such file or directory")
not_permitted = _("Permission denied")
is_a_folder = _("it is a folder")
is_read_only = _("it is read-only")
is_being_read = _("it is one of the files being read")
is_a_checkpoint = _("it holds the checkpoint of a search")
is_another_output = _("each output needs a file of its own")
too_large = _("{file} is larger than the limit of {megabytes} MB")

# Files that sussed saved, such as a history.
damaged_json = _("line {line}, column {column}: damaged JSON")
json_with_last_comma = _(
    "line {line}, column {column}: damaged JSON: a comma stands before the closing bracket; remove it"
)
damaged_key = _("{key} is damaged")
missing_key = _("{key} is missing or of the wrong type")
newer_format = _("format version {version} needs a newer sussed; this one reads {known}")

skipped_one = _("Skipped {file}, line {line} ({reason}).")
skipped_several = ngettext(
    "Skipped {file}, line {line} ({reason}), and {count} more that `{command}` lists.",
    "Skipped {file}, line {line} ({reason}), and {count} more that `{command}` lists.",
)
