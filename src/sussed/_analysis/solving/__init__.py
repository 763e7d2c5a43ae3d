"""The questions that the exact search answers: `solve` and `openers`."""
