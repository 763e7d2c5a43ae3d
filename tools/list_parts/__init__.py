"""The steps of build_lists.py."""
