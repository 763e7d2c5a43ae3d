"""The player's commands."""

import random
import threading
import webbrowser
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlencode

import typer

import sussed
from sussed._errors import InputError, require_extra
from sussed._sentences import pictures as pictures_say, session as session_says, terminal as say
from sussed._ui.cli import options, terminal
from sussed._ui.cli.options import GameOptions, Refusals, argument, option, strategy_named, switch

if TYPE_CHECKING:
    from sussed._game import Lexicon
    from sussed._picture.reading import Picture
    from sussed._service.service import Service

Answer = Annotated[str | None, option("WORD", "The secret; for several boards, with commas. Default: a random answer.")]
Screenshot = Annotated[Path | None, option("FILE", "Take the rows from a screenshot of the game.")]


def suggest(
    game: GameOptions,
    rows: options.Rows = None,
    picture: Screenshot = None,
    strategy: options.StrategyName = "best",
    top: Annotated[int, option("N", "How many words to suggest.", min=1)] = 7,
    rate: Annotated[list[str] | None, option("WORD", "Also show what this word is worth. May be repeated.")] = None,
    explain: Annotated[bool, switch("--explain", "Say in full what a proven word is proven for.")] = False,
    seed: options.Seed = None,
    refused: options.Refused = None,
    forget: options.Forget = False,
) -> None:
    """The best next guesses; with no rows, the best openers."""
    from sussed._service import playing
    from sussed._ui.cli.playing.advice_views import advice_view, scope_view

    service, read = _with_picture(game.service(rows, refusing=Refusals(refused, forget)), picture)
    if strategy == "best" and service.request.rows:
        _prepare_advice(service.game().lexicon)
    advice = playing.suggest(service, strategy_named(strategy, seed), top, rate or (), seed)
    game.show(advice, [*advice_view(advice), *(("", *scope_view(advice)) if explain else ())], read)
    if any(not position.remaining and not position.won for position in advice.game.positions):
        raise typer.Exit(1)


def _prepare_advice(lexicon: "Lexicon") -> None:
    from sussed._advice.ahead import prepare_advice

    prepare_advice(lexicon.problem)


def _with_picture(service: "Service", path: Path | None) -> tuple["Service", "Picture | None"]:
    if path is None:
        return service, None
    from sussed._ui.cli.playing.pictures import with_picture

    return with_picture(service, path)


def letters(game: GameOptions, rows: options.Rows = None) -> None:
    """What the rows say of each letter, and where it stands in the words that are left."""
    from sussed._service import playing
    from sussed._ui.cli.playing.advice_views import letters_view

    table = playing.letters(game.service(rows, refusing=Refusals()))
    game.show(table, letters_view(table) if table.words else [session_says.no_word_fits()])
    if not table.words:
        raise typer.Exit(1)


def review(
    game: GameOptions,
    played: Annotated[
        list[str] | None, argument("[GUESS]...", "The words that you played, or rows such as crane:bbybg.")
    ] = None,
    answer: Annotated[str | None, option("WORD", "Default: the last guess. For several boards, with commas.")] = None,
    share: Annotated[str | None, option("TEXT", "The share text, a file that holds it, or - to paste it.")] = None,
    picture: Screenshot = None,
    file: Annotated[Path | None, typer.Option("--file", metavar="FILE", help="Grade many games, one a line.")] = None,
    save: Annotated[bool, switch("--save", "Keep the game in your history, under --date if that is given.")] = False,
) -> None:
    """Grade a game, and say what to learn from it. With only --share and --answer, read a bare grid."""
    from sussed._analysis.review.grid import Grid
    from sussed._service import reviewing
    from sussed._ui.cli.playing.review_views import grid_view, review_view
    from sussed._ui.cli.playing.reviewing import guesses_and_share, service_for_review

    service = service_for_review(game, save=save)
    if file is not None:
        if played or answer is not None or share is not None or picture is not None:
            raise InputError(say.file_takes_no_game(file="--file", answer="--answer"))
        return _review_file(game, service, file, save=save)
    service, read = _with_picture(service, picture)
    if save and read and read.doubts:
        raise InputError(pictures_say.not_saved_in_doubt(option="--picture"), "bad_picture")
    played, share = guesses_and_share(played or [], share)
    result = reviewing.review(service, played, answer, share)
    if isinstance(result, Grid):
        if save:
            terminal.not_used("--save", say.grid_is_no_game())
        return game.show(result, grid_view(result))
    game.show(result, review_view(result), read)
    if save:
        result.save(game.date)
        terminal.notice(say.games_saved(count=1), "dim")


def _review_file(game: GameOptions, service: "Service", file: Path, *, save: bool) -> None:
    from sussed._analysis.review.graded_game import Review
    from sussed._service import reviewing
    from sussed._session.history import save_once
    from sussed._ui.cli.playing.review_views import reviews_view
    from sussed._ui.cli.playing.reviewing import lines_of_games

    with terminal.progress_bar(file.name) as watch:
        result = reviewing.reviews(replace(service, watch=watch), lines_of_games(file, game))
    game.show(result, reviews_view(result))
    graded = []
    for each in result.games:
        if isinstance(each, Review):
            graded.append(each)
        else:
            terminal.notice(say.skipped_line(file=file, line=str(each.line), reason=each.error))
    if save:
        finished = [each.to_save(game.date) for each in graded if each.finished]
        save_once(finished)
        terminal.notice(say.games_saved(count=len(finished)), "dim")
    if not graded:
        raise typer.Exit(1)


def history(
    game: GameOptions,
    export: Annotated[Path | None, option("FILE", "Write the games to a file, for another machine.")] = None,
    imported: Annotated[
        Path | None, typer.Option("--import", metavar="FILE", help="Add the games of such a file.")
    ] = None,
) -> None:
    """Your finished games, and how you are doing; with --game or --lang, those of that game."""
    from sussed._ui.cli.playing.history_views import history_view

    if imported is not None:
        terminal.notice(say.games_imported(count=sussed.import_history(imported)), "dim")
    is_the_games_own = game.named and game.lang == game.named.lang
    found = sussed.history(None if is_the_games_own else game.lang, game=game.named)
    if export is not None:
        found.export(export)
        terminal.notice(say.games_exported(count=found.games, file=export), "dim")
    game.show(found, [] if export else history_view(found))


def score(
    game: GameOptions, guess: Annotated[str, argument("GUESS")], answer: Annotated[str, argument("ANSWER")]
) -> None:
    """The colours of a guess against an answer. Neither need be on a list."""
    from sussed._service import playing
    from sussed._ui.cli.playing.board_views import board
    from sussed._words.languages import find_language

    result = playing.score(game.service(), guess, answer)
    tiles = board([(guess, result.colours)], find_language(game.lang).letters)
    game.show(result, tiles if terminal.has_colour() else [result.colours])


def play(
    game: GameOptions,
    answer: Answer = None,
    bot: Annotated[bool, switch("--bot", "Watch the strategy play.")] = False,
    strategy: options.StrategyName = "best",
    opener: options.Opener = None,
    seed: options.Seed = None,
) -> None:
    """Play a game in the terminal, or watch the bot play one."""
    from sussed._ui.cli.playing import host

    if not bot and (game.json or opener):
        raise InputError(say.only_for_bot(option="--opener" if opener else "--json", bot="--bot"))
    if seed is not None and (answer or game.adversary) and strategy != "random":
        terminal.not_used("--seed", say.no_secret_drawn())
    service = game.service()
    referee = host.referee_for(service, answer, opener, seed)
    _prepare_advice(referee.boards.lexicon)
    adviser = replace(service.adviser, seed=seed)
    if bot:
        host.watch_bot(referee, strategy_named(strategy), opener, adviser, game.json)
    else:
        host.host(referee, strategy_named(strategy), adviser)


def window(
    game: GameOptions, answer: Answer = None, strategy: options.StrategyName = "best", seed: options.Seed = None
) -> None:
    """Play, or watch the bot, in a desktop window."""
    from sussed._game.named_games import find_named
    from sussed._game.referee import Referee
    from sussed._ui.window import require_pygame_ce

    if game.json:
        raise InputError(say.has_no_json(command="sussed play --bot --json"))
    require_extra("window", "sussed window")
    require_pygame_ce()  # first, as the window cannot even be imported with another pygame
    from sussed._ui.window.app import Window
    from sussed._ui.window.choices import named_choice

    if seed is not None and (answer or game.adversary):
        terminal.not_used("--seed", say.no_secret_drawn())
    service = game.service()
    lengths = service.request.game.lengths
    length_varies = service.request.game.length_varies() and not game.pattern
    if length_varies and not answer:
        length = random.choice(lengths) if seed is None else lengths[seed % len(lengths)]
        service = service.with_request(length=length)
    start, named = service.game([answer]), None
    if game.game is not None:
        lasting = ["lang", *options.LIST_OPTIONS, "boards", "turns", "adversary"]  # these hold at any length
        given = {name: value for name, value in game.given.items() if name in lasting}
        named = named_choice(find_named(game.game), None if length_varies else start.lexicon.length, given)
    _prepare_advice(start.lexicon)
    Window(Referee(start, answer, seed), strategy, game.threads, named).run()


def serve(
    game: GameOptions,
    port: Annotated[int, option("N", "0 takes any free one.", min=0, max=65535)] = 8000,
    host: Annotated[str, option("ADDRESS", "Any other lets other machines in.")] = "127.0.0.1",
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
) -> None:
    """Solve, review and explore in a browser."""
    require_extra("web", "serve")
    from sussed._ui.web import server

    if game.own_lists or game.has_rules_file or options.is_toml_file(game.game):
        raise InputError(say.server_reads_no_files())
    service = game.service()
    lexicon = service.game().lexicon  # so that a bad option is refused here, and not on the page
    _prepare_advice(lexicon)
    lang = game.lang and lexicon.source.code
    mode = None if service.request.mode == "normal" else service.request.mode
    chosen = {"lang": lang, "length": game.length, "mode": mode, "boards": game.boards, "turns": game.turns}
    chosen["first_letter"] = game.first_letter
    if game.named:  # the page knows its options, so only those that override them are written
        own = game.named.options({})
        chosen = {"game": game.named.name} | {name: value for name, value in chosen.items() if value != own.get(name)}
    chosen["locale"] = game.locale
    query = urlencode({name: value for name, value in chosen.items() if value is not None})

    def listening(address: str) -> None:
        address += f"?{query}" if query else ""
        if not server.is_loopback(host):
            terminal.notice(say.open_to_others(host=host))
        if game.json:
            terminal.show_json({"url": address})
        else:
            terminal.show(say.serving(address=address))
        if browser:  # on a thread, as a text browser would wait here
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    server.serve(host, port, listening)
