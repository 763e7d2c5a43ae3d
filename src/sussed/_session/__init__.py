"""A player's game: the rows so far, the advice and repairs offered on them, and what is kept between runs."""
