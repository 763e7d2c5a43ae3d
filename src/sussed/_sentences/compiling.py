"""Compiling the solver's code on first use."""

from sussed._sentences import _

compiling_once = _("Compiling code for this kind of work, which takes some seconds. Later runs of it start at once.")
compiling_every_run = _("Compiling code, which takes some seconds. To keep it, set {variable} to a writable folder.")
not_kept = _("The next run must compile again: {cause}.")
cannot_build = _("the kernel {kernel} cannot be built on this machine ({cause})")
install_again = _("install sussed again in a new environment")
