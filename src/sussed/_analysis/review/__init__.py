"""The review of a game: read what was played, grade each row and the whole, and put that in words."""
