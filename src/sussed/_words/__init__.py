"""Text to tiles: letter rules, readers of word lists, and the bundled data."""
