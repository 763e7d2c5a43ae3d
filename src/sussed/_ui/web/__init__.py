"""The web page and its JSON API."""

# What the page may load. A blob is a picture that the player chose.
PAGE_POLICY = "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'self'"
