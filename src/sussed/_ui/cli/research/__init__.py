"""The researcher's commands, whose reports are in English."""
