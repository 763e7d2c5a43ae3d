"""The web page and its JSON API."""

import json
from pathlib import Path

STATIC = Path(__file__).parent / "static"
# What the page may load. A blob is a picture that the player chose.
PAGE_POLICY = "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'self'"


def page_html(locales: dict[str, str]) -> str:
    """The page, told the address of each language's translations. static/effects/locale.js reads them."""
    by_tag = {code.replace("_", "-"): address for code, address in locales.items()}
    tag = f'<script type="application/json" id="locales">{json.dumps(by_tag)}</script>'
    return (STATIC / "index.html").read_text(encoding="utf-8").replace("</head>", f"{tag}\n</head>")
