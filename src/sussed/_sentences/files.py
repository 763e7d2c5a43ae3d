"""Files that cannot be read or written, and lines that were left out."""

from sussed._sentences import _, ngettext

cannot_read = _("cannot read {file}: {cause}")
cannot_write = _("cannot write {file}: {cause}")
is_a_folder = _("it is a folder")
is_read_only = _("it is read-only")
is_being_read = _("it is one of the files being read")
is_a_checkpoint = _("it holds the checkpoint of a search")
is_another_output = _("each output needs a file of its own")
too_large = _("{file} is larger than the limit of {megabytes} MB")

skipped_one = _("Skipped {file}, line {line} ({reason}).")
skipped_several = ngettext(
    "Skipped {file}, line {line} ({reason}), and {count} more that `{command}` lists.",
    "Skipped {file}, line {line} ({reason}), and {count} more that `{command}` lists.",
)
