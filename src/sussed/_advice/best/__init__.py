"""The strategy `best`: which guess is worth most, proven where there is time and estimated where there is not."""
