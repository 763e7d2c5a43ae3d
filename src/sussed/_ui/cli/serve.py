"""The command that serves the web page."""

import threading
import webbrowser
from typing import Annotated
from urllib.parse import urlencode

import typer

from sussed._errors import InputError
from sussed._extras import require_extra
from sussed._sentences import terminal as say
from sussed._ui.cli import terminal
from sussed._ui.cli.options import GameOptions, option


def serve(
    game: GameOptions,
    port: Annotated[int, option("N", "0 takes any free one.", min=0, max=65535)] = 8000,
    host: Annotated[str, option("ADDRESS", "Any other lets other machines in.")] = "127.0.0.1",
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
) -> None:
    """Solve, review and explore in a browser."""
    require_extra("web", "serve")
    from sussed._ui.web import server
    from sussed._ui.web.guards import is_loopback

    if game.own_lists or game.has_rules_file:
        raise InputError(say.server_reads_no_files())
    request = game.request()
    lexicon = game.service().game(request).lexicon  # so that a bad option is refused here, and not on the page
    lang, mode = game.lang and lexicon.source.code, None if request.mode == "normal" else request.mode
    chosen = {"lang": lang, "length": game.length, "mode": mode, "boards": game.boards, "turns": game.turns}
    query = urlencode({name: value for name, value in chosen.items() if value is not None})

    def listening(address: str) -> None:
        address += f"?{query}" if query else ""
        if not is_loopback(host):
            terminal.notice(say.open_to_others(host=host))
        if game.json:
            terminal.show_json({"url": address})
        else:
            terminal.show(say.serving(address=address))
        if browser:  # on a thread, as a text browser would wait here
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    server.serve(host, port, listening)
