"""Text to tiles: letter rules, word lists and the Lexicon."""
