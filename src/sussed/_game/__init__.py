"""The game itself: the Problem, the Lexicon and Position that build it, and the referee."""
