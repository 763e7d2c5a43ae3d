"""Ways to choose a guess, behind one protocol."""
