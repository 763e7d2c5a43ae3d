"""The review of a game: read what was `played`, grade each row and the whole, and let the `coach` put that in words."""
