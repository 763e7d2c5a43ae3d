"""The compiled part of the look-ahead."""
