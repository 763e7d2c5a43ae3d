"""The compiled part of the exact search, and the arrays that it works on."""
