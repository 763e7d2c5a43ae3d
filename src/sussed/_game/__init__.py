"""The game itself: colours, clues, positions and trees."""
