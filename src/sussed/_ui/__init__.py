"""The front ends, and the game session that they share. Only this package prints."""
