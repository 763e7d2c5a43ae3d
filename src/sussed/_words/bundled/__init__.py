"""The games and word lists that come with the package."""
