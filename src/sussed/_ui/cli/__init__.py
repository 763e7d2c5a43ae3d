"""The `sussed` command."""
