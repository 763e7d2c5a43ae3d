"""Reads the word lists that users bring, in the forms that they save them in."""
