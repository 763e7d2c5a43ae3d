"""The server: the routes and the page, behind a guard that every request must pass."""

import contextlib
import errno
import ipaddress
import mimetypes
import os
import socket
import threading
from collections.abc import Callable
from http import HTTPStatus
from types import FrameType
from typing import Any
from urllib.parse import urlsplit

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import Headers, MutableHeaders, QueryParams
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

import sussed
from sussed._errors import InputError, quote
from sussed._locales import codes, locale_named
from sussed._locales.translated import Translated
from sussed._sentences import page as say, terminal as terminal_says
from sussed._sentences.locale import ENGLISH, speaking
from sussed._service import playing
from sussed._service.lists import ListStore
from sussed._service.service import Service
from sussed._service.uploads import MOST_UPLOAD
from sussed._ui.web import PAGE_POLICY, STATIC, page_html
from sussed._ui.web.api import Json, WorkQueues, routes
from sussed._ui.web.refusals import refusal_of

_MOST_SECONDS = 180
_FAULTS_NAMED = 3
_TRY_AGAIN = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
# The system's own table, such as the Windows registry, may say otherwise, and a browser then refuses the file.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_MOST_BODY = 64 << 10
_MOST_UPLOAD_BODY = MOST_UPLOAD * 4 // 3 + _MOST_BODY
_HEADERS = {
    "Content-Security-Policy": f"{PAGE_POLICY}; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def create_app(host: str = "127.0.0.1", most_seconds: float = _MOST_SECONDS) -> FastAPI:
    # FastAPI's own docs pages would load scripts from elsewhere.
    app = FastAPI(title="sussed", version=sussed.__version__, docs_url=None, redoc_url=None)
    app.state.store, app.state.queues = ListStore(threading.Lock()), WorkQueues(most_seconds)
    app.include_router(routes(app.state.store, app.state.queues))

    @app.exception_handler(InputError)
    async def bad_input(_: Request, error: InputError) -> Json:
        return Json(refusal_of(error), 400)

    @app.exception_handler(RequestValidationError)
    async def bad_request(_: Request, error: RequestValidationError) -> Json:
        faults = [(_field_of(each), _in_plain_words(each)) for each in error.errors()[:_FAULTS_NAMED]]
        detail = "; ".join(f"{field}: {fault}" for field, fault in faults)
        first_field, first_fault = faults[0]
        return Json(refusal_of(InputError(detail, "bad_argument", option=first_field)) | {"cause": first_fault}, 422)

    @app.exception_handler(HTTPException)
    async def not_served(_: Request, error: HTTPException) -> Json:
        refused = InputError(error.detail, "busy" if error.status_code in _TRY_AGAIN else "bad_argument")
        return Json(refusal_of(refused), error.status_code, error.headers)

    @app.get("/", include_in_schema=False)
    def page() -> HTMLResponse:
        return HTMLResponse(page_html({code: f"locales/{code}.json" for code in codes()}))

    @app.get("/locales/{code}.json", include_in_schema=False)
    def translations(code: str) -> Json:
        if code not in codes():
            raise HTTPException(HTTPStatus.NOT_FOUND)
        return Json(Translated(code).to_dict())

    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_middleware(Guard, host=host)
    app.add_middleware(InLocale)
    return app


def _field_of(fault: dict[str, Any]) -> str:
    """Where in the request one of pydantic's faults lies, such as `rows.2`."""
    steps = () if fault["type"] == "json_invalid" else fault["loc"][1:]  # the first is `body` or `query`
    return ".".join(map(str, steps))[:60] or "body"


def _in_plain_words(fault: dict[str, Any]) -> str:
    facts = fault.get("ctx", {})
    match fault["type"]:
        case "too_long":
            return say.too_many_items(most=facts["max_length"], given=facts["actual_length"])
        case "string_too_long":
            return say.too_many_characters(most=facts["max_length"])
        case "literal_error":
            return say.not_a_choice(text=quote(fault["input"]), choices=facts["expected"])
    return str(fault["msg"])


class InLocale:
    """Words each reply of the API in the language that its `?locale=` names, or else in English."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_for_api = scope["type"] == "http" and scope["path"].startswith("/api/")
        code = QueryParams(scope["query_string"]).get("locale", "en") if is_for_api else "en"
        with speaking(ENGLISH):  # so that this refusal is English, even if the terminal is not
            try:
                asked = locale_named(code, isolating=True)
            except InputError as error:
                return await Json(refusal_of(error), 400)(scope, receive, send)
        with speaking(asked):
            await self._app(scope, receive, send)


class Guard:
    """Refuses other sites, by their Host or Origin, and large bodies.

    A foreign name in Host means that someone has pointed their own domain at this machine, to get round the
    browser's same-origin rule. A bare address cannot be so pointed, so a public server takes any.
    """

    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app, self._public = app, not is_loopback(host)
        self._names = {host.lower(), socket.gethostname().lower()} if self._public else set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if refused := self._refusal(Headers(scope=scope)):
            return await refused(scope, receive, send_safely)
        most = _MOST_UPLOAD_BODY if scope["path"] in ("/api/lists", "/api/history", "/api/picture") else _MOST_BODY
        body, more = bytearray(), True
        while more and len(body) <= most:
            message = await receive()
            body += message.get("body", b"")
            more = message.get("more_body", False)
        if len(body) > most:
            error = InputError(say.request_too_large(most=most >> 10), "too_large", limit=most)
            return await Json(refusal_of(error), 413)(scope, receive, send_safely)
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, replay, send_safely)

    def _refusal(self, headers: Headers) -> Json | None:
        host = headers.get("host", "")
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            name = ""
        if "@" in host or not (is_loopback(name) or name in self._names or (self._public and _address(name))):
            return Json(
                refusal_of(InputError(f"this server does not answer to the host {quote(host)}", "bad_argument")), 400
            )
        if (origin := headers.get("origin")) and origin.partition("://")[2] != host:
            return Json(refusal_of(InputError(f"requests from {quote(origin)} are not allowed", "bad_argument")), 403)
        return None


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    address = _address(host)
    return host == "localhost" or (address is not None and address.is_loopback)


def serve(host: str, port: int, listening: Callable[[str], None]) -> None:
    """Serve until Ctrl-C. `listening` is given the address, once requests to it will be answered."""
    with _listen(host, port) as listener:
        app = create_app(host)
        threading.Thread(target=_warm_up, args=[app.state.store], daemon=True).start()
        shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        listening(f"http://{f'[{shown}]' if ':' in shown else shown}:{listener.getsockname()[1]}/")

        class Server(uvicorn.Server):
            def handle_exit(self, sig: int, frame: FrameType | None) -> None:
                app.state.queues.closing = True
                super().handle_exit(sig, frame)

        Server(uvicorn.Config(app, log_level="error", lifespan="off", timeout_graceful_shutdown=1)).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.socket(family, kind, protocol)  # asyncio turns Nagle's delay off only if it sees the protocol
    except (OSError, UnicodeError):
        raise InputError(f"cannot serve on {quote(host)}: there is no such host", "setup", option="host") from None
    try:
        if os.name == "posix":  # on Windows this would share a port that is in use
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            cause = terminal_says.port_in_use(port=str(port), option="--port")
            raise InputError(cause, "setup", option="port") from None
        cause = f"cannot serve on {host}, port {port}: {error.strerror or error}"
        raise InputError(cause, "setup", option="host") from None
    return listener


def _warm_up(store: ListStore) -> None:
    """Load or compile the kernels while the browser opens."""
    with contextlib.suppress(InputError):
        for rows in ([], ["crane:bbybg"]):
            playing.suggest(Service(store, threads=1).with_request(rows=rows))
