"""The other strategies: each ranks the guesses by one published rule."""
