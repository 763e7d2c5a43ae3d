"""What every request must pass before it reaches a route."""

import ipaddress
import json
import socket
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sussed._errors import InputError, quote
from sussed._sentences import page as say
from sussed._service.lists import MOST_UPLOAD
from sussed._ui.web.refusals import refusal_of

_MOST_BODY = 64 << 10
_MOST_UPLOAD_BODY = MOST_UPLOAD * 4 // 3 + _MOST_BODY
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Json(JSONResponse):
    """In ASCII, as on the command line, so that even a lone surrogate can be sent back."""

    def render(self, content: Any) -> bytes:
        return json.dumps(content).encode("ascii")


def is_loopback(host: str) -> bool:
    address = _address(host)
    return host == "localhost" or (address is not None and address.is_loopback)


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
        most = _MOST_UPLOAD_BODY if scope["path"] == "/api/lists" else _MOST_BODY
        body, more = bytearray(), True
        while more and len(body) <= most:
            message = await receive()
            body += message.get("body", b"")
            more = message.get("more_body", False)
        if len(body) > most:
            error = InputError(say.request_too_large(most=most >> 10), "too_large", limit=most)
            return await Json(refusal_of(error), 413)(scope, receive, send_safely)
        await self._app(scope, _replaying(bytes(body), receive), send_safely)

    def _refusal(self, headers: Headers) -> Json | None:
        host = headers.get("host", "")
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            name = ""
        if "@" in host or not (is_loopback(name) or name in self._names or (self._public and _address(name))):
            return Json(refusal_of(InputError(f"this server does not answer to the host {quote(host)}")), 400)
        if (origin := headers.get("origin")) and origin.partition("://")[2] != host:
            return Json(refusal_of(InputError(f"requests from {quote(origin)} are not allowed")), 403)
        return None


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _replaying(body: bytes, receive: Receive) -> Callable[[], Awaitable[Message]]:
    waiting: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay
