"""The parts of tools/build_site.py."""
